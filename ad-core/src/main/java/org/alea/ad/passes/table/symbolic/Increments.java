package org.alea.ad.passes.table.symbolic;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.jspecify.annotations.Nullable;

/** Recognizes a variable to which each iteration only adds. */
final class Increments {
  private final Expr start;
  private final Map<Expr, Optional<Expr>> done = new HashMap<>();

  private Increments(Expr start) {
    this.start = start;
  }

  /** The d of {@code end = start + d}, or null. */
  static @Nullable Expr between(Expr start, Expr end) {
    return new Increments(start).of(end);
  }

  private @Nullable Expr of(Expr end) {
    Optional<Expr> known = done.get(end);
    if (known == null) {
      known = Optional.ofNullable(find(end));
      done.put(end, known);
    }
    return known.orElse(null);
  }

  private @Nullable Expr find(Expr end) {
    if (end.equals(start)) {
      return start.isInteger() ? Expr.of(0) : Expr.of(0.0);
    }
    if (!(end instanceof Apply apply)) {
      return null;
    }
    if (apply.is(Op.SELECT)) {
      Expr then = of(apply.operand(1));
      Expr otherwise = of(apply.operand(2));
      return then == null || otherwise == null
          ? null
          : Expr.select(apply.operand(0), then, otherwise);
    }
    if (!apply.is(Op.ADD) && !apply.is(Op.SUBTRACT)) {
      return null;
    }
    Expr left = of(apply.operand(0));
    if (left != null) {
      return apply.with(List.of(left, apply.operand(1)));
    }
    Expr right = apply.is(Op.ADD) ? of(apply.operand(1)) : null;
    return right == null ? null : apply.operand(0).plus(right);
  }

  /** The total of an increment over a loop. */
  static Expr total(Level.Loop loop, Expr increment) {
    if (increment instanceof Constant && increment.isInteger()) {
      return loop.count().max(Expr.of(0)).times(increment);
    }
    return increment.is(0)
        ? increment
        : new Sum(loop.index(), loop.from(), loop.until(), increment);
  }

  /** The total of an integer increment over the iterations before the present one. */
  static Expr before(Level.Loop loop, Expr increment, Iterations outermost) {
    Expr done = loop.index().minus(loop.from());
    if (!Graphs.any(increment, loop.index()::equals)) {
      return done.times(increment);
    }
    try {
      int[] steps = outermost.within(List.of(loop)).evaluate(increment).integers();
      Arrays.parallelPrefix(steps, Integer::sum);
      int[] totals = new int[steps.length + 1];
      System.arraycopy(steps, 0, totals, 1, steps.length);
      return Buffer.of("counted", totals).at(done);
    } catch (Obstacle _) {
      // It depends on an outer loop too, so each row adds up its own.
      Index earlier = new Index(loop.from(), loop.until());
      Expr term = Substitution.of(increment, loop.index(), earlier);
      return new Sum(earlier, loop.from(), loop.index(), term);
    }
  }
}
