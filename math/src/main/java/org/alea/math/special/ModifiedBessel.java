package org.alea.math.special;

/** The modified Bessel functions I and K. */
public final class ModifiedBessel {
  /** Beyond this hypot(v, x), three terms of Debye's expansion reach full precision. */
  private static final double DEBYE = 5000;

  private ModifiedBessel() {}

  /** Returns I_n(x), for whole n. */
  public static double first(double n, double x) {
    double value = Elementary.exp(logI(Math.abs(n), Math.abs(x)));
    return x < 0 && n % 2 != 0 ? -value : value;
  }

  /** Returns log I_v(x), for v &ge; -1 and x &ge; 0. */
  public static double logI(double v, double x) {
    if (x == Double.POSITIVE_INFINITY && v >= -1) {
      return x;
    }
    return x < 25 && v < DEBYE ? series(v == -1 ? 1 : v, x, false) : logScaledI(v, x) + x;
  }

  /** Returns log I_v(x) - x, without cancellation where x is large. */
  public static double logScaledI(double v, double x) {
    if (!(v >= -1 && x >= 0)) {
      return Double.NaN;
    }
    if (Double.isInfinite(x + v)) {
      return Double.NEGATIVE_INFINITY;
    }
    if (x >= 25 && x > v * v / 2) {
      return hankel(v, x);
    }
    return Math.hypot(v, x) >= DEBYE ? debye(v, x) : series(v == -1 ? 1 : v, x, false) - x;
  }

  /** Returns the derivative of log I_v(x) by x. */
  public static double logISlope(double v, double x) {
    double order = v == -1 ? 1 : v;
    if (x == Double.POSITIVE_INFINITY) {
      return 1;
    }
    double ratio = x == 0 ? 0 : Elementary.exp(logScaledI(order + 1, x) - logScaledI(order, x));
    return order == 0 ? ratio : ratio + order / x;
  }

  /** Returns the derivative of log I_v(x) by v. */
  public static double logISlopeByOrder(double v, double x) {
    double r = Math.hypot(v, x);
    if (!(r >= DEBYE)) {
      return series(v, x, true);
    }
    double p = v / r;
    return -Hyperbolic.asinh(v / x) - p / r * (0.5 + (13 - 15 * p * p) / (24 * r));
  }

  /** The logarithm of the power series (DLMF 10.25.2), or that logarithm's derivative by v. */
  private static double series(double v, double x, boolean byOrder) {
    if (!(v > -1 && x >= 0)) {
      return Double.NaN;
    }
    double term = 1;
    double rest = 0;
    double harmonic = 0;
    double weighted = 0;
    double logScale = 0;
    for (int k = 1; term > 1e-17 * rest; k++) {
      term *= 0.25 * x * x / (k * (k + v));
      harmonic += 1 / (k + v);
      rest += term;
      weighted += term * harmonic;
      if (rest > 0x1p600) {
        term *= 0x1p-500;
        rest *= 0x1p-500;
        weighted *= 0x1p-500;
        logScale += 500 * Elementary.LOG_TWO;
      }
    }
    double logHalf = Elementary.log(x) - Elementary.LOG_TWO;
    if (byOrder) {
      return logHalf - Gamma.digamma(v + 1) - weighted / (1 + rest);
    }
    return (v == 0 ? 0 : v * logHalf - Gamma.logGamma1p(v)) + logScale + Elementary.log1p(rest);
  }

  // DLMF 10.40.1.
  private static double hankel(double v, double x) {
    double term = 1;
    double rest = 0;
    for (int k = 1; Math.abs(term) > 1e-18; k++) {
      term *= ((2 * k - 1) * (2 * k - 1) - 4 * v * v) / (8 * x * k);
      rest += term;
    }
    return Elementary.log1p(rest) - 0.5 * Elementary.log(x) - Gamma.LOG_SQRT_TWO_PI;
  }

  // DLMF 10.41.3.
  private static double debye(double v, double x) {
    double r = Math.hypot(v, x);
    double w = v / r * (v / r);
    double third = (30375 - w * (369603 - w * (765765 - w * 425425))) / 414720;
    double rest = ((3 - 5 * w) / 24 + ((81 - w * (462 - w * 385)) / 1152 + third / r) / r) / r;
    double exponent = v * (v / (r + x) - Hyperbolic.asinh(v / x));
    return exponent + Elementary.log1p(rest) - 0.5 * Elementary.log(r) - Gamma.LOG_SQRT_TWO_PI;
  }

  /** Returns K_n(x), for whole n and x &ge; 0. */
  public static double second(double n, double x) {
    if (!(x > 0 && x < Double.POSITIVE_INFINITY) || Double.isNaN(n)) {
      return x == 0 ? Double.POSITIVE_INFINITY : x > 0 && !Double.isNaN(n) ? 0 : Double.NaN;
    }
    // e^x K_n(x) is the integral of exp(x - x cosh t) cosh(nt), which suits the trapezoid rule.
    double step = 0.5 / Math.sqrt(7 + x);
    double current = 0.5 * step;
    double next = 0.5 * step;
    double weight = 1;
    for (int i = 1; weight > 1e-19 && i * step < 710; i++) {
      double half = Math.sinh(0.5 * i * step);
      weight = Elementary.exp(-2 * x * half * half);
      current += step * weight;
      next += step * weight * (1 + 2 * half * half);
    }
    double logScale = -x;
    for (long k = 1; k <= Math.abs(n) && Double.isFinite(current); k++) {
      double after = current + 2.0 * k / x * next;
      boolean shrink = logScale < -700 && next > 0x1p200;
      current = shrink ? next * 0x1p-200 : next;
      next = shrink ? after * 0x1p-200 : after;
      logScale += shrink ? 200 * Elementary.LOG_TWO : 0;
    }
    double root = Elementary.exp(logScale / 2);
    return current * root * root;
  }
}
