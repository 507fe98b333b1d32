package org.alea.distributions.definition;

import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;

/** Evaluates formulas at numbers: an expression of constants folds to a constant as it is built. */
public final class Numbers {
  private Numbers() {}

  /** Real constants, which also serve for integers, and do not wrap around. */
  public static Expr[] constants(double... values) {
    Expr[] constants = new Expr[values.length];
    for (int i = 0; i < values.length; i++) {
      constants[i] = Expr.of(values[i]);
    }
    return constants;
  }

  /** The value of an expression of constants. */
  public static double valueOf(Expr folded) {
    return ((Constant) folded).value();
  }
}
