package org.alea.lbfgs;

/** A point with its value and gradient. */
final class Trial {
  final double[] point;
  final double[] gradient;
  double value;

  Trial(double[] point) {
    this.point = point;
    this.gradient = new double[point.length];
  }

  /** How far apart two values near this one may be through rounding alone. */
  double rounding() {
    return 64 * Math.ulp(value);
  }
}
