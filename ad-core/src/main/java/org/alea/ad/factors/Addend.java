package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * One part of a sum: a value that is no sum itself, times a weight that no parameter enters.
 *
 * @param weight 1 for a plain summand
 */
public record Addend(Expr weight, Expr value) {
  /**
   * The summands of an expression.
   *
   * @param opens whether to look inside a part; one that is not opened stays a single summand
   */
  public static List<Addend> of(Expr sum, Flow flow, Predicate<Expr> opens) {
    List<Addend> summands = new ArrayList<>();
    collect(Expr.of(1.0), sum, flow, opens, summands);
    return summands;
  }

  private static void collect(
      Expr weight, Expr node, Flow flow, Predicate<Expr> opens, List<Addend> summands) {
    if (node.is(0)) {
      return;
    }
    if (node instanceof Apply it
        && it.operation() instanceof Op op
        && !it.isInteger()
        && opens.test(it)) {
      Expr first = it.operand(0);
      Expr last = it.operands().getLast();
      boolean product = op == Op.MULTIPLY || op == Op.SCALE;
      if (op == Op.ADD || op == Op.SUBTRACT) {
        collect(weight, first, flow, opens, summands);
        collect(op == Op.ADD ? weight : weight.negate(), last, flow, opens, summands);
        return;
      } else if (op == Op.NEGATE) {
        collect(weight.negate(), first, flow, opens, summands);
        return;
      } else if (product && isWeight(first, flow)) {
        collect(weight.times(first), last, flow, opens, summands);
        return;
      } else if ((product || op == Op.DIVIDE) && isWeight(last, flow)) {
        collect(product ? weight.times(last) : weight.over(last), first, flow, opens, summands);
        return;
      }
    }
    summands.add(new Addend(weight, node));
  }

  private static boolean isWeight(Expr node, Flow flow) {
    Sources sources = flow.of(node);
    return !sources.varies() && sources.factors.isEmpty();
  }

  /** The location whose whole value or element this is, if it is one. */
  public @Nullable Location location() {
    return value instanceof Load load ? load.buffer() : value instanceof Register it ? it : null;
  }

  /** The weight times another value, and 0 where the weight is 0. */
  public Expr weighting(Expr other) {
    return weight.weighting(other);
  }

  /** What an assignment, a store or an addition to the target writes; null for anything else. */
  public static @Nullable Expr written(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s -> s.value();
      case Stmt.Store s -> s.value();
      case Stmt.Accumulate s -> s.term();
      default -> null;
    };
  }
}
