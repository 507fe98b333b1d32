package org.alea.nuts.metric;

import org.alea.api.InverseMetric;

/** An inverse metric F F' in the form that the integrator uses. For one thread. */
public sealed interface Metric permits DiagonalMetric, DenseMetric, LowRankMetric {
  /**
   * Returns the cheapest form of this matrix.
   *
   * @throws IllegalArgumentException if it is not positive definite
   */
  static Metric of(InverseMetric matrix) {
    return switch (matrix.form()) {
      case DIAGONAL -> DiagonalMetric.of(matrix.values());
      case DENSE -> DenseMetric.ofMatrix(matrix);
      case LOW_RANK -> {
        LowRankMetric lowRank = new LowRankMetric(matrix);
        int size = matrix.dimension();
        boolean cheaper =
            LowRankMetric.operations(size, matrix.eigenvalues().length)
                < DenseMetric.operations(size);
        yield cheaper ? lowRank : DenseMetric.ofFactor(lowRank, size);
      }
    };
  }

  /** Counts the operations that a correction of this rank adds to a leapfrog step. */
  static long operations(int dimension, int rank) {
    return Math.min(LowRankMetric.operations(dimension, rank), DenseMetric.operations(dimension));
  }

  /** Sets the force to F' gradient. */
  void force(double[] gradient, double[] force);

  /** Adds step F momentum to the position. */
  void drift(double step, double[] momentum, double[] position);

  /**
   * The part of a leapfrog step before the gradient: half a kick into {@code next}, and a drift.
   */
  default void kickAndDrift(
      double step, double[] momentum, double[] force, double[] next, double[] position) {
    double half = step / 2;
    for (int i = 0; i < next.length; i++) {
      next[i] = momentum[i] + half * force[i];
    }
    drift(step, next, position);
  }

  /**
   * The part after the gradient: renews the force, gives half a kick, returns the kinetic energy.
   */
  default double kick(double step, double[] gradient, double[] force, double[] momentum) {
    force(gradient, force);
    double half = step / 2;
    for (int i = 0; i < momentum.length; i++) {
      momentum[i] += half * force[i];
    }
    return Vectors.dot(momentum, momentum) / 2;
  }
}
