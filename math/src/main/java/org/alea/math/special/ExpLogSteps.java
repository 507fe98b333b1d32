package org.alea.math.special;

import static org.alea.math.special.Polynomials.multiplyAdd;

/**
 * The steps of exp and log. Those that handle bits are apart from those that only do arithmetic, so
 * that a loop over one of the latter can be vectorized by the JIT.
 */
public final class ExpLogSteps {
  private ExpLogSteps() {}

  /** Returns 2^k, for k the nearest integer to x / log 2. Needs |x| below the limit in Fits. */
  public static double expScale(double x) {
    long rounded = Double.doubleToRawLongBits(multiplyAdd(x, Fits.LOG2_E, Fits.ROUNDER));
    return Double.longBitsToDouble((rounded << 52) + Fits.ONE_BITS);
  }

  /** Returns x - k log 2, for the same k. */
  public static double expRemainder(double x) {
    double k = multiplyAdd(x, Fits.LOG2_E, Fits.ROUNDER) - Fits.ROUNDER;
    return multiplyAdd(k, -Fits.LOG_TWO_LOW, multiplyAdd(k, -Fits.LOG_TWO_HIGH, x));
  }

  /** Returns e^r - 1, for |r| up to log(2) / 2. */
  public static double expm1OfRemainder(double r) {
    double r2 = r * r;
    double r4 = r2 * r2;
    double low =
        multiplyAdd(multiplyAdd(r, Fits.E3, Fits.E2), r2, multiplyAdd(r, Fits.E1, Fits.E0));
    double high =
        multiplyAdd(multiplyAdd(r, Fits.E7, Fits.E6), r2, multiplyAdd(r, Fits.E5, Fits.E4));
    double tail = multiplyAdd(multiplyAdd(multiplyAdd(r, Fits.E9, Fits.E8), r4, high), r4, low);
    return multiplyAdd(tail, r2, r);
  }

  /**
   * Returns the k of x = 2^k m, where m is between the square roots of 1/2 and 2. Where log x is
   * not finite, k is log x.
   */
  public static double logExponent(double x) {
    if (x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE) {
      return (int) ((Double.doubleToRawLongBits(x) - Fits.SQRT_HALF_BITS) >> 52);
    }
    return x > 0 && x < 1 ? logExponent(x * 0x1p52) - 52 : Math.log(x);
  }

  /** Returns the m of the same. */
  public static double logMantissa(double x) {
    double normal = x >= Double.MIN_NORMAL ? x : x * 0x1p52;
    long shifted = Double.doubleToRawLongBits(normal) - Fits.SQRT_HALF_BITS;
    return Double.longBitsToDouble((shifted & Fits.FRACTION_BITS) + Fits.SQRT_HALF_BITS);
  }

  /** Returns log(2^k m). */
  public static double logOfParts(double k, double m) {
    // log(1 + f) = 2 atanh(s) = f - f^2/2 + s (f^2/2 + s^2 tail).
    double f = m - 1;
    double s = f / (f + 2);
    double w = s * s;
    double w2 = w * w;
    double low =
        multiplyAdd(multiplyAdd(w, Fits.L3, Fits.L2), w2, multiplyAdd(w, Fits.L1, Fits.L0));
    double high = multiplyAdd(w2, Fits.L6, multiplyAdd(w, Fits.L5, Fits.L4));
    double tail = multiplyAdd(high, w2 * w2, low);
    double half = f * f * 0.5;
    double small = multiplyAdd(s, multiplyAdd(tail, w, half), k * Fits.LOG_TWO_LOW - half);
    return multiplyAdd(k, Fits.LOG_TWO_HIGH, f + small);
  }

  /** Returns log(1 + f) for f from 0 to 1, which needs no reduction. */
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
}
