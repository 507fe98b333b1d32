package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.alea.api.InverseMetric;
import org.alea.nuts.metric.Vectors;
import org.alea.nuts.trajectory.Point;

/** Stan's estimate: the variances or the covariance of a window's draws, shrunk toward 0.001 I. */
public final class CovarianceLearner implements MetricLearner {
  private static final double PRIOR_DRAWS = 5;
  private static final double PRIOR_VARIANCE = 1e-3;

  private final int dimension;
  private final Windows windows;

  /** The lower triangle of the sums of centred products; no rows for a diagonal metric. */
  private final double[][] products;

  private RunningVariance positions;

  /** Learns a dense or a diagonal metric in these windows. */
  public CovarianceLearner(int dimension, boolean dense, Windows windows) {
    this.dimension = dimension;
    this.windows = windows;
    positions = new RunningVariance(dimension);
    products = new double[dense ? dimension : 0][];
    for (int i = 0; i < products.length; i++) {
      products[i] = new double[i + 1];
    }
  }

  @Override
  public InverseMetric learn(int done, Point draw, int steps, InverseMetric current) {
    if (windows.covers(done)) {
      add(draw.position());
    }
    if (!windows.endsAt(done) || positions.count() < 2) {
      return current;
    }
    InverseMetric estimate = products.length == 0 ? diagonal() : dense();
    positions = new RunningVariance(dimension);
    for (double[] row : products) {
      Arrays.fill(row, 0);
    }
    return estimate;
  }

  @Override
  public boolean restartsStepSize(int done) {
    return windows.endsAt(done);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    positions.write(out);
    for (double[] row : products) {
      Snapshots.write(out, row);
    }
  }

  @Override
  public void read(DataInput in) throws IOException {
    positions.read(in);
    for (double[] row : products) {
      Snapshots.read(in, row);
    }
  }

  private void add(double[] position) {
    double weight = positions.count() / (positions.count() + 1.0);
    double[] deviations = new double[products.length];
    for (int i = 0; i < products.length; i++) {
      deviations[i] = position[i] - positions.mean(i);
      Vectors.addScaled(weight * deviations[i], deviations, products[i]);
    }
    positions.add(position);
  }

  private InverseMetric diagonal() {
    double[] variances = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      variances[i] = shrink(positions.variance(i), PRIOR_VARIANCE);
    }
    return InverseMetric.ofDiagonal(variances);
  }

  private InverseMetric dense() {
    double[] matrix = new double[dimension * dimension];
    for (int i = 0; i < dimension; i++) {
      for (int j = 0; j <= i; j++) {
        double covariance = products[i][j] / (positions.count() - 1);
        matrix[i * dimension + j] = shrink(covariance, i == j ? PRIOR_VARIANCE : 0);
        matrix[j * dimension + i] = matrix[i * dimension + j];
      }
    }
    return InverseMetric.ofDense(dimension, matrix);
  }

  private double shrink(double estimate, double prior) {
    return (positions.count() * estimate + PRIOR_DRAWS * prior) / (positions.count() + PRIOR_DRAWS);
  }
}
