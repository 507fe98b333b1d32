package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;

/** Finds the iteration, if any, in which a store reaches a position. */
@FunctionalInterface
interface Inverse {
  /** The counters of that iteration, which mean something only where {@code exists} holds. */
  record Iteration(Expr exists, Map<Index, Expr> counters) {}

  Iteration at(Expr position);

  /**
   * The inverse by algebra, or else by looking at every iteration.
   *
   * @throws Obstacle if neither works
   */
  static Inverse of(Access store, Iterations outermost) {
    List<Level.Loop> loops = new ArrayList<>();
    for (Level level : store.levels()) {
      if (level instanceof Level.Loop loop) {
        loops.add(loop);
      }
    }
    if (loops.isEmpty()) {
      return position -> new Iteration(position.eq(store.position()), Map.of());
    }
    int stride = loops.size() == 1 ? stride(store.position(), loops.getFirst().index()) : 0;
    return stride != 0
        ? strided(loops.getFirst(), store.position(), stride)
        : tabulated(store, loops, outermost);
  }

  /** The s of a position {@code s * index + rest}, or 0 if it has no such form. */
  static int stride(Expr position, Index index) {
    if (position.equals(index)) {
      return 1;
    }
    if (!(position instanceof Apply apply) || apply.operands().size() != 2) {
      return 0;
    }
    Expr a = apply.operand(0);
    Expr b = apply.operand(1);
    if (apply.is(Op.MULTIPLY)) {
      return stride(a, index) * b.intOr(0);
    }
    int sign = apply.is(Op.ADD) ? 1 : apply.is(Op.SUBTRACT) ? -1 : 0;
    if (!Graphs.any(b, index::equals)) {
      return Math.abs(sign) * stride(a, index);
    }
    return Graphs.any(a, index::equals) ? 0 : sign * stride(b, index);
  }

  private static Inverse strided(Level.Loop loop, Expr stored, int stride) {
    Expr rest = Substitution.of(stored, loop.index(), Expr.of(0));
    Expr step = Expr.of(Math.abs(stride));
    return position -> {
      Expr distance = stride > 0 ? position.minus(rest) : rest.minus(position);
      Expr counter = Op.QUOTIENT.of(distance, step);
      Expr exact = step.is(1) ? step : Op.REMAINDER.of(distance, step).not();
      Expr exists = exact.and(loop.from().le(counter)).and(counter.lt(loop.until()));
      return new Iteration(exists, Map.of(loop.index(), counter));
    };
  }

  private static Inverse tabulated(Access store, List<Level.Loop> loops, Iterations outermost) {
    Iterations rows = outermost.within(store.levels());
    int[] positions = rows.evaluate(store.position()).integers();
    int length = Arrays.stream(positions).max().orElse(0) + 1;
    if (length <= 0 || length > Iterations.LIMIT || Arrays.stream(positions).anyMatch(p -> p < 0)) {
      throw new Obstacle("an index is out of range");
    }
    int[] reached = new int[length + 1];
    Arrays.stream(positions).forEach(position -> reached[position] = 1);
    Map<Index, Buffer> tables = new HashMap<>();
    for (Level.Loop loop : loops) {
      DataColumn counter = rows.evaluate(loop.index());
      int[] table = new int[length];
      for (int row = 0; row < positions.length; row++) {
        table[positions[row]] = (int) counter.get(row);
      }
      tables.put(loop.index(), Buffer.of("iteration", table));
    }
    Buffer exists = Buffer.of("stored", reached);
    return position -> {
      Map<Index, Expr> counters = new HashMap<>();
      tables.forEach((index, table) -> counters.put(index, table.at(position)));
      return new Iteration(exists.at(position.min(Expr.of(length))), counters);
    };
  }
}
