package org.alea.math.special;

import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Fits.LARGE;
import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;
import static org.alea.math.special.Gamma.logGamma;
import static org.alea.math.special.Gamma.stirlingError;

/**
 * Logarithms of ratios of gamma functions. The large terms of Stirling's formula are cancelled
 * algebraically, so huge arguments keep their digits.
 */
public final class Beta {
  private Beta() {}

  /** Returns log B(a, b), for arguments that are not negative. */
  public static double logBeta(double a, double b) {
    double small = Math.min(a, b);
    double large = Math.max(a, b);
    if (!(small > 0)) {
      return small == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    if (large == Double.POSITIVE_INFINITY) {
      return Double.NEGATIVE_INFINITY;
    }
    if (small < LARGE) {
      return logGamma(small) - logRisingFactorial(large, small);
    }
    double ratio = small / large;
    double errors = stirlingError(small) + stirlingError(large) - stirlingError(small + large);
    return (small - 0.5) * log(ratio / (1 + ratio))
        - large * log1p(ratio)
        - 0.5 * log(large)
        + (LOG_SQRT_TWO_PI + errors);
  }

  /** Returns log Gamma(x + n) - log Gamma(x). */
  public static double logRisingFactorial(double x, double n) {
    if (n == 0 && !Double.isNaN(x)) {
      return 0;
    }
    double sum = x + n;
    if (!(x >= LARGE && sum >= LARGE)) {
      return logGamma(sum) - logGamma(x);
    }
    if (sum == Double.POSITIVE_INFINITY) {
      return n * sum;
    }
    double logRatio = n < -0.5 * x ? log(sum / x) : log1p(n / x);
    return (x - 0.5) * logRatio + n * (log(sum) - 1) + (stirlingError(sum) - stirlingError(x));
  }

  /** Returns the logarithm of "n choose k", for real n &ge; -1 and -1 &le; k &le; n + 1. */
  public static double logChoose(double n, double k) {
    double fewer = n > -1 ? Math.min(k, n - k) : k;
    if (!(n >= -1 && fewer >= -1 && k <= n + 1)) {
      return Double.NaN;
    }
    if (fewer == 0) {
      return 0;
    }
    if (n == Double.POSITIVE_INFINITY) {
      return fewer * n;
    }
    if (fewer < LARGE) {
      return logRisingFactorial(n - fewer + 1, fewer) - Gamma.logGamma1p(fewer);
    }
    return -logBeta(n - fewer + 1, fewer + 1) - log1p(n);
  }
}
