package org.alea.math.special;

import static org.alea.math.special.ExpLogSteps.expm1OfRemainder;
import static org.alea.math.special.ExpLogSteps.log1pOfUnit;

/**
 * The exponential, the logarithm, and their compositions that lose digits when written plainly. The
 * vector kernels repeat this arithmetic exactly, so a change here needs the same change there.
 */
public final class Elementary {
  /** The natural logarithm of two. */
  public static final double LOG_TWO = 0.6931471805599453;

  private Elementary() {}

  /** Returns e^x. */
  public static double exp(double x) {
    if (!(Math.abs(x) < Fits.EXP_LIMIT)) {
      return x < Fits.EXP_UNDERFLOW ? 0 : StrictMath.exp(x);
    }
    return (expm1OfRemainder(ExpLogSteps.expRemainder(x)) + 1) * ExpLogSteps.expScale(x);
  }

  /** Returns the natural logarithm. */
  public static double log(double x) {
    return ExpLogSteps.logOfParts(ExpLogSteps.logExponent(x), ExpLogSteps.logMantissa(x));
  }

  /** Returns the logarithm to base two, exactly for a power of two. */
  public static double log2(double x) {
    return ExpLogSteps.logExponent(x) + log(ExpLogSteps.logMantissa(x)) / LOG_TWO;
  }

  /** Returns log(1 + x). */
  public static double log1p(double x) {
    double sum = 1 + x;
    if (!(sum > 0 && sum <= Double.MAX_VALUE)) {
      return Math.log(sum);
    }
    // The quotient puts back what rounding the sum lost.
    return log(sum) + (x - (sum - 1)) / sum;
  }

  /** Returns e^x - 1. */
  public static double expm1(double x) {
    double size = Math.abs(x);
    if (size < 0.34) {
      return expm1OfRemainder(x);
    }
    return size > 1 ? exp(x) - 1 : Math.expm1(x);
  }

  /** Returns log(1 + e^x). */
  public static double log1pExp(double x) {
    return Math.max(x, 0) + log1pOfUnit(exp(-Math.abs(x)));
  }

  /** Returns log(1 - e^x), which is NaN for positive x (Maechler 2012). */
  public static double log1mExp(double x) {
    return x > -LOG_TWO ? log(-expm1(x)) : log1p(-exp(x));
  }

  /** Returns 1 / (1 + e^-x). */
  public static double invLogit(double x) {
    double small = exp(-Math.abs(x));
    return (x < 0 ? small : 1) / (1 + small);
  }

  /** Returns log(p / (1 - p)). */
  public static double logit(double p) {
    return p < 0.25 ? log(p / (1 - p)) : log1p((2 * p - 1) / (1 - p));
  }

  /** Returns log(e^a + e^b). */
  public static double logSumExp(double a, double b) {
    return a == b ? a + LOG_TWO : Math.max(a, b) + log1pOfUnit(exp(-Math.abs(a - b)));
  }

  /** Returns log(e^a - e^b), which is NaN if b exceeds a. */
  public static double logDiffExp(double a, double b) {
    return b == Double.NEGATIVE_INFINITY ? a : a + log1mExp(b - a);
  }

  /** Returns sin(pi x), exactly zero at the integers. */
  public static double sinPi(double x) {
    double nearest = Math.rint(x);
    double sine = Math.sin(Math.PI * (x - nearest));
    return nearest % 2 == 0 ? sine : -sine;
  }

  /** Returns cos(pi x), exactly zero halfway between the integers. */
  public static double cosPi(double x) {
    double nearest = Math.rint(x);
    double rest = Math.abs(x - nearest);
    double cosine = rest < 0.25 ? Math.cos(Math.PI * rest) : Math.sin(Math.PI * (0.5 - rest));
    return nearest % 2 == 0 ? cosine : -cosine;
  }
}
