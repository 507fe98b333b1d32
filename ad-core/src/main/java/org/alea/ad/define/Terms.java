package org.alea.ad.define;

import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;

/** Operations on a term of a log density. */
public final class Terms {
  private Terms() {}

  /** The term without the summands that depend on data alone. */
  public static Expr withoutConstants(Expr term) {
    if (term.isStatic()) {
      return Expr.of(0.0);
    }
    if (term instanceof Apply apply && (apply.is(Op.ADD) || apply.is(Op.SUBTRACT))) {
      Expr left = withoutConstants(apply.operand(0));
      Expr right = withoutConstants(apply.operand(1));
      if (apply.is(Op.ADD)) {
        return left.plus(right);
      }
      return left.is(0) ? right.negate() : left.minus(right);
    }
    return term;
  }
}
