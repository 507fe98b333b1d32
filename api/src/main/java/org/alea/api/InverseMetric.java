package org.alea.api;

/**
 * A covariance on the unconstrained scale: diagonal, dense, or diagonal with a low-rank correction.
 * Its arrays are shared and never copied, so nobody may change them.
 */
public final class InverseMetric {
  /** How the matrix is held. */
  public enum Form {
    /** Its diagonal. */
    DIAGONAL,
    /** Every element. */
    DENSE,
    /** S (I + U (L - I) U') S, with diagonal scales S, orthonormal U and eigenvalues L. */
    LOW_RANK
  }

  private static final double[] NONE = {};

  private final Form form;
  private final int dimension;
  private final double[] values;
  private final double[] eigenvalues;
  private final double[] eigenvectors;

  private InverseMetric(
      Form form, int dimension, double[] values, double[] eigenvalues, double[] eigenvectors) {
    long expected = form == Form.DENSE ? (long) dimension * dimension : dimension;
    if (values.length != expected || eigenvectors.length != (long) eigenvalues.length * dimension) {
      throw new IllegalArgumentException("the arrays don't fit " + dimension + " dimensions");
    }
    this.form = form;
    this.dimension = dimension;
    this.values = values;
    this.eigenvalues = eigenvalues;
    this.eigenvectors = eigenvectors;
  }

  /** The diagonal matrix of these variances. */
  public static InverseMetric ofDiagonal(double[] variances) {
    return new InverseMetric(Form.DIAGONAL, variances.length, variances, NONE, NONE);
  }

  /** A symmetric positive-definite matrix, flat. */
  public static InverseMetric ofDense(int dimension, double[] elements) {
    return new InverseMetric(Form.DENSE, dimension, elements, NONE, NONE);
  }

  /** See {@link Form#LOW_RANK}. The eigenvectors lie one after another. */
  public static InverseMetric ofLowRank(
      double[] scales, double[] eigenvalues, double[] eigenvectors) {
    return new InverseMetric(Form.LOW_RANK, scales.length, scales, eigenvalues, eigenvectors);
  }

  /** How the matrix is held. */
  public Form form() {
    return form;
  }

  /** The number of rows. */
  public int dimension() {
    return dimension;
  }

  /** By form: the variances, the flat matrix, or the scales. */
  public double[] values() {
    return values;
  }

  /** The low-rank form's eigenvalues; otherwise empty. */
  public double[] eigenvalues() {
    return eigenvalues;
  }

  /** The low-rank form's eigenvectors, one after another; otherwise empty. */
  public double[] eigenvectors() {
    return eigenvectors;
  }

  /** The whole matrix's diagonal, in any form. */
  public double[] diagonal() {
    double[] diagonal = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      diagonal[i] =
          switch (form) {
            case DIAGONAL -> values[i];
            case DENSE -> values[i * dimension + i];
            case LOW_RANK -> values[i] * values[i] * correction(i);
          };
    }
    return diagonal;
  }

  private double correction(int i) {
    double sum = 1;
    for (int k = 0; k < eigenvalues.length; k++) {
      double u = eigenvectors[k * dimension + i];
      sum += (eigenvalues[k] - 1) * u * u;
    }
    return sum;
  }
}
