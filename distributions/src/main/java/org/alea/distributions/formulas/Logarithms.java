package org.alea.distributions.formulas;

import org.alea.ad.ir.Expr;

/** Logarithms for hot densities, written in operations that have vector kernels. */
public final class Logarithms {
  private Logarithms() {}

  /** Returns log(1 - x). */
  public static Expr log1m(Expr x) {
    return x.negate().log1p();
  }

  /** Returns log(p / (1 - p)). */
  public static Expr logit(Expr p) {
    return p.log().minus(log1m(p));
  }

  /** Returns log(1 / (1 + e^-x)). */
  public static Expr logInvLogit(Expr x) {
    return x.negate().log1pExp().negate();
  }

  /** Returns log(part / (part + rest)), accurate when either is the far smaller. */
  public static Expr logShare(Expr part, Expr rest) {
    return rest.over(part).log1p().negate();
  }

  /** Returns log(1 + x^2) with one logarithm, also where the square would overflow. */
  public static Expr log1pSquare(Expr x) {
    Expr huge = x.abs().gt(Expr.of(1e100));
    Expr logarithm = Expr.select(huge, x.abs(), x.square()).log1p();
    return Expr.select(huge, logarithm.times(2), logarithm);
  }

  /**
   * Returns n log(1 + x / n), given that logarithm. As n grows it tends to x, and the derivative by
   * n would be a difference of nearly equal numbers, so a series takes over.
   */
  public static Expr compounded(Expr x, Expr n, Expr logarithm) {
    if (n.isStatic()) {
      return n.times(logarithm);
    }
    Expr ratio = x.times(n.inverse());
    Expr series = Expr.of(0.2);
    for (int k = 4; k >= 1; k--) {
      series = Expr.of(1.0 / k).minus(ratio.times(series));
    }
    return Expr.select(ratio.lt(Expr.of(1e-4)), x.times(series), n.times(logarithm));
  }

  /** Returns (y / scale)^power for y &ge; 0, with the slope from the right at 0. */
  public static Expr scaledPower(Expr y, Expr scale, Expr power) {
    Expr atZero = Expr.select(power.eq(Expr.of(1)), y.over(scale), Expr.of(0.0));
    return Expr.select(y.gt(Expr.of(0)), power.times(y.log().minus(scale.log())).exp(), atZero);
  }
}
