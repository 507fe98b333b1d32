package org.alea.math.special;

import static org.alea.math.special.Polynomials.multiplyAdd;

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
      return x < -746 ? 0 : StrictMath.exp(x);
    }
    // e^x = 2^k e^r, with k the nearest integer to x / log 2.
    double rounded = multiplyAdd(x, Fits.LOG2_E, Fits.ROUNDER);
    double k = rounded - Fits.ROUNDER;
    double r = multiplyAdd(k, -Fits.LOG_TWO_LOW, multiplyAdd(k, -Fits.LOG_TWO_HIGH, x));
    long exponent = (Double.doubleToRawLongBits(rounded) << 52) + Fits.ONE_BITS;
    return (expm1OfSmall(r) + 1) * Double.longBitsToDouble(exponent);
  }

  private static double expm1OfSmall(double r) {
    double r2 = r * r;
    double r4 = r2 * r2;
    double low =
        multiplyAdd(multiplyAdd(r, Fits.E3, Fits.E2), r2, multiplyAdd(r, Fits.E1, Fits.E0));
    double high =
        multiplyAdd(multiplyAdd(r, Fits.E7, Fits.E6), r2, multiplyAdd(r, Fits.E5, Fits.E4));
    double tail = multiplyAdd(multiplyAdd(multiplyAdd(r, Fits.E9, Fits.E8), r4, high), r4, low);
    return multiplyAdd(tail, r2, r);
  }

  /** Returns the natural logarithm. */
  public static double log(double x) {
    if (!(x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE)) {
      return Math.log(x);
    }
    // x = 2^k (1 + f), with 1 + f between the square roots of 1/2 and 2.
    long shifted = Double.doubleToRawLongBits(x) + (Fits.ONE_BITS - Fits.SQRT_HALF_BITS);
    double k = (int) (shifted >>> 52) - 1023;
    double f = Double.longBitsToDouble((shifted & Fits.FRACTION_BITS) + Fits.SQRT_HALF_BITS) - 1;
    // log(1 + f) = 2 atanh(s) = f - f^2/2 + s (f^2/2 + s^2 tail).
    double s = f / (f + 2);
    double w = s * s;
    double half = f * f * 0.5;
    double small = multiplyAdd(s, multiplyAdd(logTail(w), w, half), k * Fits.LOG_TWO_LOW - half);
    return multiplyAdd(k, Fits.LOG_TWO_HIGH, f + small);
  }

  private static double logTail(double w) {
    double w2 = w * w;
    double low =
        multiplyAdd(multiplyAdd(w, Fits.L3, Fits.L2), w2, multiplyAdd(w, Fits.L1, Fits.L0));
    double high = multiplyAdd(w2, Fits.L6, multiplyAdd(w, Fits.L5, Fits.L4));
    return multiplyAdd(high, w2 * w2, low);
  }

  /** Returns log(1 + f) for f from 0 to 1, which needs no reduction and no branch. */
  public static double log1pOfUnit(double f) {
    double s = f / (f + 2);
    double w = s * s;
    double w2 = w * w;
    double w4 = w2 * w2;
    double low =
        multiplyAdd(multiplyAdd(w, Fits.U3, Fits.U2), w2, multiplyAdd(w, Fits.U1, Fits.U0));
    double high =
        multiplyAdd(multiplyAdd(w, Fits.U7, Fits.U6), w2, multiplyAdd(w, Fits.U5, Fits.U4));
    double tail = multiplyAdd(multiplyAdd(multiplyAdd(w, Fits.U9, Fits.U8), w4, high), w4, low);
    return multiplyAdd(s, tail * w - f, f);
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
      return expm1OfSmall(x);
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
