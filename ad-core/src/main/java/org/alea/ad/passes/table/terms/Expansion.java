package org.alea.ad.passes.table.terms;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Substitution;
import org.jspecify.annotations.Nullable;

/**
 * Writes a term out for one set of rows: without inner sums, without the branches that no row
 * takes, and with the formulas of the per-row values that earlier loops stored.
 */
final class Expansion implements UnaryOperator<Expr> {
  private static final int MOST_NODES = 60_000;
  private static final int LONGEST_SUM = 2048;
  private static final int LONGEST_RAGGED_SUM = 64;

  private final ClosedForms forms;
  private final Iterations rows;
  private final int shortestFused;
  private final Map<Expr, Expr> done = new HashMap<>();
  private @Nullable Expr fork;

  /** A buffer of at least {@code shortestFused} elements is replaced by its formula. */
  Expansion(ClosedForms forms, Iterations rows, int shortestFused) {
    this.forms = forms;
    this.rows = rows;
    this.shortestFused = shortestFused;
  }

  /** The first branch on data that some rows take and others do not, if there is one. */
  @Nullable Expr fork() {
    return fork;
  }

  @Override
  public Expr apply(Expr node) {
    if (node.isStatic()) {
      return node;
    }
    Expr result = done.get(node);
    if (result == null) {
      if (done.size() > MOST_NODES) {
        throw new Obstacle("its term is too large");
      }
      result = expand(node);
      done.put(node, result);
    }
    return result;
  }

  private Expr expand(Expr node) {
    return switch (node) {
      case Register register -> {
        String reason = forms.unknowns().reason(register);
        if (reason != null) {
          throw new Obstacle(reason);
        }
        yield register;
      }
      case Load load -> load(load.buffer(), load.position());
      case Sum sum -> unroll(sum);
      case Apply apply when apply.is(Op.SELECT) -> select(apply);
      default -> Graphs.mapOperands(node, this);
    };
  }

  private Expr load(Buffer buffer, Expr written) {
    Expr position = apply(written);
    if (!position.isStatic()) {
      throw new Obstacle("an index of '" + buffer.name() + "' is not fixed by the data");
    }
    if (buffer.isConstant()) {
      return buffer.at(position);
    }
    boolean fused =
        buffer.isInteger() || (buffer.length() >= shortestFused && !(position instanceof Constant));
    Expr formula = fused ? forms.formula(buffer, position) : null;
    return formula != null ? apply(formula) : buffer.at(position);
  }

  private Expr select(Apply select) {
    Expr condition = apply(select.operand(0));
    if (condition.isStatic()) {
      DataColumn taken = rows.evaluate(condition);
      if (taken.isConstant()) {
        return apply(select.operand(taken.get(0) != 0 ? 1 : 2));
      }
      fork = fork == null ? condition : fork;
    }
    return Expr.select(condition, apply(select.operand(1)), apply(select.operand(2)));
  }

  private Expr unroll(Sum sum) {
    Expr from = apply(sum.from());
    Expr count = apply(sum.until()).minus(from);
    if (!count.isStatic()) {
      throw new Obstacle("the length of a loop is not fixed by the data");
    }
    int longest = count.intOr(0);
    boolean ragged = false;
    if (!(count instanceof Constant)) {
      DataColumn counts = rows.evaluate(count);
      longest = Arrays.stream(counts.integers()).max().orElse(0);
      ragged = !counts.isConstant();
    }
    if (longest > (ragged ? LONGEST_RAGGED_SUM : LONGEST_SUM)) {
      throw new Obstacle("each term holds a long sum");
    }
    Expr zero = sum.isInteger() ? Expr.of(0) : Expr.of(0.0);
    Expr total = zero;
    for (int k = 0; k < longest; k++) {
      // A row with fewer terms repeats its last, so that every position stays in range.
      Expr step = ragged ? Expr.of(k).min(count.minus(1)) : Expr.of(k);
      Expr term = apply(Substitution.of(sum.term(), sum.index(), from.plus(step)));
      total = total.plus(ragged ? Expr.select(Expr.of(k).lt(count), term, zero) : term);
    }
    return total;
  }
}
