package org.alea.math.special;

import java.util.function.LongToDoubleFunction;

/** The Bessel functions J and Y of whole order. The error is small beside their amplitude. */
public final class Bessel {
  /** From here on Hankel's expansion of orders 0 and 1 reaches full precision. */
  private static final double LARGE = 25;

  private static final double TINY = 1e-9;
  private static final double EULER = 0.5772156649015329;

  private Bessel() {}

  /** Returns J_n(x). */
  public static double first(double n, double x) {
    if (n < 0 || x < 0) {
      double value = first(Math.abs(n), Math.abs(x));
      return n % 2 != 0 && (n < 0) != (x < 0) ? -value : value;
    }
    if (Double.isNaN(n + x)) {
      return Double.NaN;
    }
    if (x < TINY) {
      return Math.pow(x / 2, n) / Gamma.gamma(n + 1);
    }
    if (x == Double.POSITIVE_INFINITY || n * Math.log(Math.E * x / (2 * n)) < -750) {
      return 0;
    }
    if (x > LARGE && n < x) {
      return raise(n, x, hankel(0, x, true), hankel(1, x, true));
    }
    return weightedSum(Math.max(n, x), x, k -> k == n ? 1 : 0);
  }

  /** Returns Y_n(x), for x that is not negative. */
  public static double second(double n, double x) {
    if (n < 0) {
      return n % 2 == 0 ? second(-n, x) : -second(-n, x);
    }
    if (!(x > 0 && n >= 0)) {
      return x == 0 ? Double.NEGATIVE_INFINITY : Double.NaN;
    }
    if (x > LARGE) {
      return Double.isInfinite(x) ? 0 : raise(n, x, hankel(0, x, false), hankel(1, x, false));
    }
    // Neumann's series for Y_0, and minus its derivative for Y_1 (DLMF 10.23.16).
    double log = Math.log(x) - Elementary.LOG_TWO + EULER;
    double j0 = first(0, x);
    double even = x < TINY ? 0 : weightedSum(x, x, Bessel::neumann);
    double odd = x < TINY ? 0 : weightedSum(x, x, k -> neumann(k + 1) - neumann(k - 1));
    double y0 = 2 / Math.PI * (log * j0 - 2 * even);
    double y1 = 2 / Math.PI * (log * first(1, x) - j0 / x + odd);
    return raise(n, x, y0, y1);
  }

  private static double neumann(long k) {
    return k <= 0 || k % 2 == 1 ? 0 : (k % 4 == 0 ? 2.0 : -2.0) / k;
  }

  /** Runs the recurrence upwards from orders 0 and 1. */
  private static double raise(double n, double x, double zeroth, double first) {
    double current = zeroth;
    double next = first;
    for (long k = 1; k <= n && Double.isFinite(current); k++) {
      double after = 2.0 * k / x * next - current;
      current = next;
      next = after;
    }
    return current;
  }

  /** Returns the sum of weight(k) J_k(x) by Miller's downward recurrence, from well above top. */
  private static double weightedSum(double top, double x, LongToDoubleFunction weight) {
    double above = 0;
    double current = 1;
    double sum = 0;
    double norm = 0;
    for (long k = (long) (top + 25 + 10 * Math.cbrt(top)); k > 0; k--) {
      sum += weight.applyAsDouble(k) * current;
      norm += k % 2 == 0 ? 2 * current : 0;
      double shrink = Math.abs(current) > 0x1p300 ? 0x1p-300 : 1;
      double below = 2.0 * k / x * current - above;
      above = current * shrink;
      current = below * shrink;
      sum *= shrink;
      norm *= shrink;
    }
    return (sum + weight.applyAsDouble(0) * current) / (norm + current);
  }

  /** Hankel's expansion of order 0 or 1 (DLMF 10.17.3), of the first kind or the second. */
  private static double hankel(int n, double x, boolean firstKind) {
    double p = 0;
    double q = 0;
    double term = 1;
    for (int k = 1; Math.abs(term) > 1e-18; k += 2) {
      p += term;
      term *= (4.0 * n - (2 * k - 1) * (2 * k - 1)) / (8 * x * k);
      q += term;
      term *= ((2 * k + 1) * (2 * k + 1) - 4.0 * n) / (8 * x * (k + 1));
    }
    // The phase x - (2n + 1) pi / 4 is never formed, as it would be rounded.
    double plus = Math.sin(x) + Math.cos(x);
    double minus = Math.sin(x) - Math.cos(x);
    double cosine = n == 0 ? plus : minus;
    double sine = n == 0 ? minus : -plus;
    return (firstKind ? p * cosine - q * sine : p * sine + q * cosine) / Math.sqrt(Math.PI * x);
  }
}
