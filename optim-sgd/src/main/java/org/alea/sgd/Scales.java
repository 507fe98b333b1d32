package org.alea.sgd;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.Objective;

/**
 * A unit for each coordinate in which the objective's curvature is near 1. The rows of the Hessian
 * are equilibrated, with their lengths estimated from a few random products (Bradley and Murray,
 * 2011).
 */
final class Scales {
  private static final int PROBES = 4;
  private static final double NUDGE = 1e-3;

  private final Objective objective;
  private final RandomGenerator random;
  private final double[] units;
  private final double[] point;

  Scales(Objective objective, int dimension, RandomGenerator random) {
    this.objective = objective;
    this.random = random;
    units = new double[dimension];
    point = new double[dimension];
    Arrays.fill(units, 1);
  }

  /** Improves the units, given the exact gradient at a point. */
  void update(double[] centre, double[] gradient) {
    double[] squares = new double[units.length];
    double[] nearby = new double[units.length];
    for (int probe = 0; probe < PROBES; probe++) {
      Arrays.setAll(point, i -> centre[i] + NUDGE * units[i] * random.nextGaussian());
      if (!Double.isFinite(objective.value(point, nearby))) {
        return;
      }
      for (int i = 0; i < units.length; i++) {
        double bend = units[i] * (nearby[i] - gradient[i]) / NUDGE;
        squares[i] += bend * bend / PROBES;
      }
    }
    for (int i = 0; i < units.length; i++) {
      if (Double.isFinite(squares[i])) {
        units[i] *= Math.min(10, Math.pow(squares[i], -0.25));
      }
    }
  }

  /** Writes the point at an offset in these units. */
  void place(double[] centre, double[] offset, double[] into) {
    for (int i = 0; i < units.length; i++) {
      into[i] = centre[i] + units[i] * offset[i];
    }
  }

  /** A fresh estimate of the objective at an offset, with its gradient in these units. */
  double estimate(double[] centre, double[] offset, double[] gradient) {
    place(centre, offset, point);
    double value = objective.estimate(point, random.nextLong(), gradient);
    for (int i = 0; i < units.length; i++) {
      gradient[i] *= units[i];
    }
    return value;
  }

  /** A gradient's largest element in these units. */
  double length(double[] gradient) {
    double largest = 0;
    for (int i = 0; i < units.length; i++) {
      largest = Math.max(largest, Math.abs(units[i] * gradient[i]));
    }
    return largest;
  }
}
