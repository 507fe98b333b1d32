package org.alea.tck.checks;

import java.util.function.ToDoubleFunction;

/** Compares a claimed derivative with finite differences. */
final class Slopes {
  private static final double STEP = 1e-6;

  private Slopes() {}

  /** The claim must lie between the slopes on either side, which allows for a kink. */
  static void require(
      String what, ToDoubleFunction<double[]> function, double[] point, int index, double claimed) {
    double step = STEP * Math.max(1, Math.abs(point[index]));
    double here = function.applyAsDouble(point);
    double[] moved = point.clone();
    moved[index] = point[index] + step;
    double right = (function.applyAsDouble(moved) - here) / step;
    moved[index] = point[index] - step;
    double left = (here - function.applyAsDouble(moved)) / step;
    if (Double.isFinite(left) && Double.isFinite(right)) {
      double middle = (left + right) / 2;
      double rounding = 64 * Math.ulp(here) / step;
      double tolerance = Math.abs(right - left) / 2 + 1e-5 * (1 + Math.abs(middle)) + rounding;
      Check.requireNear(what, middle, claimed, tolerance);
    }
  }
}
