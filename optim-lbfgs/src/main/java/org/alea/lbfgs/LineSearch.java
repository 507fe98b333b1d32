package org.alea.lbfgs;

import org.alea.api.Objective;

/**
 * Looks along a direction for the strong Wolfe conditions, by bracketing and cubic interpolation.
 * Where values differ only by rounding, the slopes decide (Hager and Zhang, 2005).
 */
final class LineSearch {
  private static final double SUFFICIENT_RISE = 1e-4;
  private static final double FLATTENING = 0.9;
  private static final int MOST_TRIALS = 50;

  private record Sample(double length, double value, double slope) {}

  private final Objective objective;

  LineSearch(Objective objective) {
    this.objective = objective;
  }

  /**
   * Leaves in {@code found} a point that meets the conditions, or else the highest one seen.
   *
   * @param first the multiple of the direction to try first
   * @return false if no point is an improvement
   */
  boolean search(Trial from, double[] direction, double first, Trial found) {
    double slope = Curvature.dot(from.gradient, direction);
    Sample low = new Sample(0, from.value, slope);
    Sample high = null;
    double length = first;
    for (int trial = 0; trial < MOST_TRIALS; trial++) {
      Sample sample = sample(from, direction, length, found);
      double wanted = Math.max(low.value, from.value + SUFFICIENT_RISE * length * slope);
      if (!(sample.value >= wanted - from.rounding())) {
        high = sample;
      } else if (Math.abs(sample.slope) <= FLATTENING * slope) {
        return true;
      } else {
        high = sample.slope * (length - low.length) < 0 ? low : high;
        low = sample;
      }
      length = high == null ? 4 * length : between(low, high);
      if (length == low.length) {
        break;
      }
    }
    return low.value > from.value && sample(from, direction, low.length, found).value > from.value;
  }

  private Sample sample(Trial from, double[] direction, double length, Trial into) {
    for (int i = 0; i < direction.length; i++) {
      into.point[i] = from.point[i] + length * direction[i];
    }
    into.value = objective.value(into.point, into.gradient);
    double slope = Curvature.dot(into.gradient, direction);
    boolean usable = Double.isFinite(into.value) && Double.isFinite(slope);
    return new Sample(length, usable ? into.value : Double.NEGATIVE_INFINITY, slope);
  }

  /** The maximum of the cubic through two samples, kept away from both. */
  private static double between(Sample low, Sample high) {
    double width = high.length - low.length;
    double bend = 3 * (high.value - low.value) / width - low.slope - high.slope;
    double root = Math.copySign(Math.sqrt(bend * bend - low.slope * high.slope), width);
    double share = 1 - (root + bend - high.slope) / (low.slope - high.slope + 2 * root);
    return low.length + width * (Double.isNaN(share) ? 0.25 : Math.clamp(share, 0.05, 0.9));
  }
}
