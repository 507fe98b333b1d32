package org.alea.lbfgs;

import org.alea.api.Ascent;
import org.alea.api.Objective;

/**
 * BFGS with the whole inverse Hessian and the weak Wolfe conditions. Its steps cross a kink and
 * learn of it as a very large curvature, so it goes on along the kink to the maximum (Lewis and
 * Overton, Nonsmooth optimization via quasi-Newton methods, 2013).
 */
final class BfgsAscent implements Ascent {
  /** The most coordinates for which the matrix is held. */
  static final int MOST_DIMENSIONS = 2000;

  private static final double SUFFICIENT_RISE = 1e-4;
  private static final double FLATTENING = 0.9;
  private static final int MOST_TRIALS = 60;
  private static final int MOST_IDLE_STEPS = 20;

  private final Objective objective;
  private final double smallRise;
  private final double[][] inverse;
  private final double[] direction;
  private final double[] fall;
  private final double[] image;
  private Trial here;
  private Trial spare;
  private int idleSteps;
  private boolean scaled;

  BfgsAscent(Objective objective, double[] point, double tolerance) {
    this.objective = objective;
    int n = point.length;
    smallRise = tolerance * tolerance / 2;
    inverse = new double[n][n];
    direction = new double[n];
    fall = new double[n];
    image = new double[n];
    spare = new Trial(new double[n]);
    here = new Trial(point);
    here.value = objective.value(point, here.gradient);
    double slope = Math.sqrt(Curvature.dot(here.gradient, here.gradient));
    for (int i = 0; i < n; i++) {
      inverse[i][i] = 1 / Math.max(1, slope);
    }
  }

  @Override
  public Status step() {
    for (int i = 0; i < direction.length; i++) {
      direction[i] = Curvature.dot(inverse[i], here.gradient);
    }
    double slope = Curvature.dot(direction, here.gradient);
    if (isLevel(slope)) {
      return Status.CONVERGED;
    }
    if (!(slope > 0) || idleSteps >= MOST_IDLE_STEPS || !search(slope)) {
      return Status.STALLED;
    }
    idleSteps = spare.value - here.value > here.rounding() ? 0 : idleSteps + 1;
    for (int i = 0; i < direction.length; i++) {
      direction[i] = spare.point[i] - here.point[i];
      fall[i] = here.gradient[i] - spare.gradient[i];
    }
    learn();
    Trial left = here;
    here = spare;
    spare = left;
    return Status.CLIMBING;
  }

  /** At a kink the promised rise is small too, but the gradient is not. */
  private boolean isLevel(double slope) {
    double square = Curvature.dot(here.gradient, here.gradient);
    return square == 0 || (scaled && slope / 2 <= smallRise && square <= Math.sqrt(smallRise));
  }

  /** By doubling and bisection, which need no smoothness. */
  private boolean search(double slope) {
    double low = 0;
    double high = Double.POSITIVE_INFINITY;
    double length = 1;
    for (int trial = 0; trial < MOST_TRIALS; trial++) {
      double end = slopeAt(length);
      double wanted = here.value + SUFFICIENT_RISE * length * slope - here.rounding();
      if (!(spare.value >= wanted && Double.isFinite(end + spare.value))) {
        high = length;
      } else if (end > FLATTENING * slope) {
        low = length;
      } else {
        return true;
      }
      length = Double.isFinite(high) ? (low + high) / 2 : 2 * low;
    }
    return low > 0 && Double.isFinite(slopeAt(low)) && spare.value > here.value;
  }

  private double slopeAt(double length) {
    for (int i = 0; i < direction.length; i++) {
      spare.point[i] = here.point[i] + length * direction[i];
    }
    spare.value = objective.value(spare.point, spare.gradient);
    return Curvature.dot(spare.gradient, direction);
  }

  /** Nocedal and Wright, equations 6.17 and 6.20. */
  private void learn() {
    double product = Curvature.dot(direction, fall);
    if (!(product > 0)) {
      return;
    }
    for (int i = 0; i < image.length; i++) {
      inverse[i][i] = scaled ? inverse[i][i] : product / Curvature.dot(fall, fall);
      image[i] = Curvature.dot(inverse[i], fall);
    }
    scaled = true;
    double weight = 1 + Curvature.dot(fall, image) / product;
    for (int i = 0; i < image.length; i++) {
      for (int j = 0; j < image.length; j++) {
        double crossed = direction[i] * image[j] + image[i] * direction[j];
        inverse[i][j] += (weight * direction[i] * direction[j] - crossed) / product;
      }
    }
  }

  @Override
  public double[] position() {
    return here.point;
  }
}
