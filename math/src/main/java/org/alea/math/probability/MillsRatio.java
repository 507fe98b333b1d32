package org.alea.math.probability;

import static org.alea.math.special.Elementary.log;

import org.alea.math.special.Gamma;
import org.alea.math.special.Normal;

/** The standard normal's upper tail over its density. */
public final class MillsRatio {
  private MillsRatio() {}

  /** Returns the ratio's logarithm. */
  public static double logRatio(double x) {
    return x > 0
        ? -log(Normal.logCdfSlope(-x))
        : Normal.logCdf(-x) + 0.5 * x * x + Gamma.LOG_SQRT_TWO_PI;
  }

  /** Returns the derivative of the logarithm: x less the inverse of the ratio. */
  public static double logRatioSlope(double x) {
    if (x < 8) {
      return x - Normal.logCdfSlope(-x);
    }
    // Laplace's continued fraction, whose leading x cancels exactly.
    double fraction = x;
    for (int k = 20; k >= 2; k--) {
      fraction = x + k / fraction;
    }
    return -1 / fraction;
  }
}
