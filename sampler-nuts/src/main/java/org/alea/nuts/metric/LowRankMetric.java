package org.alea.nuts.metric;

import java.util.Arrays;
import org.alea.api.InverseMetric;

/** F = S (I + U (sqrt(L) - I) U'), with scales S, orthonormal directions U and eigenvalues L. */
final class LowRankMetric implements Metric {
  private final double[] scales;
  private final double[][] directions;
  private final double[] stretches;
  private final double[] weights;
  private final double[] velocity;

  LowRankMetric(InverseMetric matrix) {
    scales = Vectors.positive(matrix.values());
    stretches = Vectors.positive(matrix.eigenvalues()).clone();
    int size = scales.length;
    directions = new double[stretches.length][];
    for (int k = 0; k < stretches.length; k++) {
      stretches[k] = Math.sqrt(stretches[k]) - 1;
      directions[k] = Arrays.copyOfRange(matrix.eigenvectors(), k * size, (k + 1) * size);
    }
    weights = new double[stretches.length];
    velocity = new double[size];
  }

  /** Twice a dot product and a vectorized update for each direction. */
  static long operations(int dimension, int rank) {
    return 3L * dimension * rank;
  }

  @Override
  public void force(double[] gradient, double[] force) {
    for (int i = 0; i < scales.length; i++) {
      force[i] = scales[i] * gradient[i];
    }
    stretch(force);
  }

  @Override
  public void drift(double step, double[] momentum, double[] position) {
    System.arraycopy(momentum, 0, velocity, 0, velocity.length);
    stretch(velocity);
    for (int i = 0; i < scales.length; i++) {
      position[i] += step * scales[i] * velocity[i];
    }
  }

  private void stretch(double[] vector) {
    for (int k = 0; k < directions.length; k++) {
      weights[k] = stretches[k] * Vectors.dot(directions[k], vector);
    }
    Vectors.addRows(1, weights, directions, vector);
  }
}
