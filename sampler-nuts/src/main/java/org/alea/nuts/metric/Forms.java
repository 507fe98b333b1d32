package org.alea.nuts.metric;

import org.alea.api.InverseMetric;

/** Converts between the ways to hold an inverse metric. */
public final class Forms {
  private Forms() {}

  /** Writes out every element. */
  public static InverseMetric dense(InverseMetric matrix) {
    if (matrix.form() == InverseMetric.Form.DENSE) {
      return matrix;
    }
    int size = matrix.dimension();
    double[] scales = matrix.values();
    double[] vectors = matrix.eigenvectors();
    double[] diagonal = matrix.diagonal();
    double[] elements = new double[size * size];
    for (int i = 0; i < size; i++) {
      elements[i * size + i] = diagonal[i];
      for (int j = 0; j < i; j++) {
        double sum = 0;
        for (int k = 0; k < matrix.eigenvalues().length; k++) {
          sum += (matrix.eigenvalues()[k] - 1) * vectors[k * size + i] * vectors[k * size + j];
        }
        elements[i * size + j] = scales[i] * sum * scales[j];
        elements[j * size + i] = elements[i * size + j];
      }
    }
    return InverseMetric.ofDense(size, elements);
  }
}
