package org.alea.math.probability;

import org.alea.math.special.Elementary;
import org.alea.math.special.Normal;

/**
 * The mass of a normal distribution of scale 1 between two bounds, of which one may be infinite. By
 * symmetry it is the share of a lower tail, which ends at the bound that is nearer to the mean.
 */
public final class NormalInterval {
  private NormalInterval() {}

  /** Returns the logarithm of the mass. */
  public static double logMass(double mean, double low, double high) {
    double near = Math.min(high - mean, mean - low);
    return Normal.logCdf(near) + logShare(near, high - low);
  }

  /** Returns the density at the nearer bound over the mass. */
  public static double nearSlope(double mean, double low, double high) {
    double near = Math.min(high - mean, mean - low);
    return Normal.logCdfSlope(near) * Elementary.exp(-logShare(near, high - low));
  }

  /** Returns log(1 - Phi(near - width) / Phi(near)). */
  private static double logShare(double near, double width) {
    if (width == Double.POSITIVE_INFINITY) {
      return 0;
    }
    double middle = near - 0.5 * width;
    double logRatio;
    if (width < 0.003 * Math.max(1, -middle)) {
      // The two-point Gauss rule for the slope of log Phi, as a difference would cancel.
      double node = 0.5 * width / Math.sqrt(3);
      logRatio =
          -0.5 * width * (Normal.logCdfSlope(middle - node) + Normal.logCdfSlope(middle + node));
    } else {
      logRatio = Normal.logCdf(near - width) - Normal.logCdf(near);
    }
    return Double.isInfinite(near * near) ? 0 : Elementary.log1mExp(logRatio);
  }
}
