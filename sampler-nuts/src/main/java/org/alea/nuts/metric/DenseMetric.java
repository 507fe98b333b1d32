package org.alea.nuts.metric;

import java.util.Arrays;
import org.alea.api.InverseMetric;

/** A full F, held by rows and by columns so that both products are loops that vectorize. */
final class DenseMetric implements Metric {
  private final double[][] rows;
  private final double[][] columns;

  private DenseMetric(double[][] columns) {
    this.columns = columns;
    rows = new double[columns.length][columns.length];
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows.length; j++) {
        rows[i][j] = columns[j][i];
      }
    }
  }

  /** Takes the Cholesky factor for F. */
  static DenseMetric ofMatrix(InverseMetric matrix) {
    int size = matrix.dimension();
    double[][] columns = new double[size][];
    for (int j = 0; j < size; j++) {
      double[] column = Arrays.copyOfRange(matrix.values(), j * size, (j + 1) * size);
      for (int k = 0; k < j; k++) {
        Vectors.addScaled(-columns[k][j], columns[k], column);
      }
      if (!(column[j] > 0 && column[j] < Double.POSITIVE_INFINITY)) {
        throw new IllegalArgumentException("the matrix is not positive definite");
      }
      double pivot = Math.sqrt(column[j]);
      for (int i = 0; i < size; i++) {
        column[i] = i < j ? 0 : column[i] / pivot;
      }
      columns[j] = column;
    }
    return new DenseMetric(columns);
  }

  /** Writes out another metric's F. */
  static DenseMetric ofFactor(Metric metric, int size) {
    double[][] columns = new double[size][size];
    for (int j = 0; j < size; j++) {
      double[] unit = new double[size];
      unit[j] = 1;
      metric.drift(1, unit, columns[j]);
    }
    return new DenseMetric(columns);
  }

  /** Two products, in which vector instructions make each multiply-add count as half. */
  static long operations(int dimension) {
    return (long) dimension * dimension;
  }

  @Override
  public void force(double[] gradient, double[] force) {
    Arrays.fill(force, 0);
    Vectors.addRows(1, gradient, rows, force);
  }

  @Override
  public void drift(double step, double[] momentum, double[] position) {
    Vectors.addRows(step, momentum, columns, position);
  }
}
