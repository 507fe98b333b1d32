package org.alea.nuts.adaptation;

import java.util.ArrayList;
import java.util.List;
import org.alea.nuts.metric.Vectors;

/** Matrices as arrays of rows, which is how draws and eigenvectors come. */
final class RowMatrices {
  /** A vector that loses all but this share of its squared length adds nothing to a basis. */
  private static final double DEPENDENT = 1e-16;

  private RowMatrices() {}

  /** Returns the sum of the rows with these weights. */
  static double[] combine(double[] weights, double[][] rows) {
    double[] sum = new double[rows[0].length];
    Vectors.addRows(1, weights, rows, sum);
    return sum;
  }

  /** Returns A B. */
  static double[][] product(double[][] a, double[][] b) {
    double[][] product = new double[a.length][];
    for (int i = 0; i < a.length; i++) {
      product[i] = combine(a[i], b);
    }
    return product;
  }

  /** Returns A B'. */
  static double[][] dots(double[][] a, double[][] b) {
    return b.length == 0 ? new double[a.length][0] : product(a, transpose(b));
  }

  /** Returns A' A. */
  static double[][] gram(double[][] a) {
    return product(transpose(a), a);
  }

  static double trace(double[][] a) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i][i];
    }
    return sum;
  }

  /** Spans the rows of both, by Gram-Schmidt applied twice. */
  static double[][] orthonormalBasis(double[][] a, double[][] b) {
    List<double[]> basis = new ArrayList<>();
    for (double[][] rows : List.of(a, b)) {
      for (double[] row : rows) {
        extend(basis, row.clone());
      }
    }
    return basis.toArray(new double[0][]);
  }

  private static void extend(List<double[]> basis, double[] vector) {
    double before = Vectors.dot(vector, vector);
    for (int pass = 0; pass < 2; pass++) {
      for (double[] unit : basis) {
        Vectors.addScaled(-Vectors.dot(unit, vector), unit, vector);
      }
    }
    double after = Vectors.dot(vector, vector);
    if (after > DEPENDENT * before) {
      double[] unit = new double[vector.length];
      Vectors.addScaled(1 / Math.sqrt(after), vector, unit);
      basis.add(unit);
    }
  }

  private static double[][] transpose(double[][] a) {
    double[][] transposed = new double[a[0].length][a.length];
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < transposed.length; j++) {
        transposed[j][i] = a[i][j];
      }
    }
    return transposed;
  }
}
