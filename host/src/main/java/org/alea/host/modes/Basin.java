package org.alea.host.modes;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.math.linalg.Cholesky;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Triangular;

/** The normal approximation around a mode: how much mass it has, and where that lies. */
final class Basin {
  /** Above this dimension, correlations are left out. */
  private static final int MOST_CORRELATED = 200;

  private static final int MOST_RESCALINGS = 12;

  private final Mode mode;
  private final double[] scales;

  /** The Cholesky factor of the precision in those scales; empty where it is the identity. */
  private final double[] factor;

  private Basin(Mode mode, double[] scales, double[] factor) {
    this.mode = mode;
    this.scales = scales;
    this.factor = factor;
  }

  /** Measures the curvature over about one sd, so that a kink or a flat top does not mislead. */
  static Basin around(Mode mode, Evaluator evaluator) {
    int n = mode.position().length;
    double[] scales = new double[n];
    double[] precision = new double[n <= MOST_CORRELATED ? n * n : 0];
    double[] above = new double[n];
    double[] below = new double[n];
    for (int i = 0; i < n; i++) {
      scales[i] = conditionalSd(mode, i, evaluator, above, below);
      for (int j = 0; j < n && precision.length > 0; j++) {
        precision[i * n + j] = (below[j] - above[j]) / 2;
      }
    }
    for (int i = 0; i < n && precision.length > 0; i++) {
      for (int j = 0; j < i; j++) {
        precision[i * n + j] =
            (precision[i * n + j] * scales[j] + precision[j * n + i] * scales[i]) / 2;
      }
      precision[i * n + i] = 1;
    }
    double[] factor = new double[precision.length];
    boolean definite =
        precision.length > 0 && new Cholesky(new Product()).factor(precision, 0, n, factor);
    return new Basin(mode, scales, definite ? factor : new double[0]);
  }

  /** The step at which the density has fallen by 1/2. Leaves the gradients at both its ends. */
  private static double conditionalSd(
      Mode mode, int coordinate, Evaluator evaluator, double[] above, double[] below) {
    double[] point = mode.position().clone();
    double step = 0.01;
    for (int round = 0; round < MOST_RESCALINGS; round++) {
      point[coordinate] = mode.position()[coordinate] + step;
      double up = evaluator.logDensityGradient(point, above);
      point[coordinate] = mode.position()[coordinate] - step;
      double fall = mode.height() - (up + evaluator.logDensityGradient(point, below)) / 2;
      if (Math.abs(fall - 0.5) < 0.01) {
        break;
      }
      step *= fall <= 0 ? 10 : fall < 1e4 ? Math.min(10, Math.sqrt(0.5 / fall)) : 0.01;
    }
    return step;
  }

  Mode mode() {
    return mode;
  }

  /** Up to a constant that all of a model's modes share. */
  double logMass() {
    double logMass = mode.height();
    for (int i = 0; i < scales.length; i++) {
      logMass += Math.log(scales[i] / (factor.length == 0 ? 1 : factor[i * scales.length + i]));
    }
    return logMass;
  }

  /** A draw from the approximation with its sds multiplied. */
  double[] draw(double widening, RandomGenerator random) {
    double[] point = new double[scales.length];
    Arrays.setAll(point, _ -> widening * random.nextGaussian());
    if (factor.length > 0) {
      new Triangular(new Product())
          .ofTranspose(factor, 0, point.length)
          .solveUpper(point, 1, false);
    }
    Arrays.setAll(point, i -> mode.position()[i] + scales[i] * point[i]);
    return point;
  }
}
