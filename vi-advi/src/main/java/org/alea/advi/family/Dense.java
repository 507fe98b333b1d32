package org.alea.advi.family;

import java.util.Arrays;
import java.util.Optional;
import org.alea.api.InferenceException;
import org.alea.api.InverseMetric;
import org.alea.math.linalg.Cholesky;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.SymmetricEigen;

/** Square matrices, flat and by rows. */
public final class Dense {
  /** A curvature below this share of the largest is rounding. */
  private static final double LEAST_CURVATURE = 1e-12;

  private Dense() {}

  /** The product of {@code count} elements of a, from {@code at}, with the first of b. */
  public static double dot(double[] a, int at, double[] b, int count) {
    double even = 0;
    double odd = 0;
    int i = 0;
    for (; i + 1 < count; i += 2) {
      even += a[at + i] * b[i];
      odd += a[at + i + 1] * b[i + 1];
    }
    return i < count ? even + odd + a[at + i] * b[i] : even + odd;
  }

  /** Adds a multiple of a stretch of x to a stretch of y. */
  public static void addScaled(double factor, double[] x, int from, double[] y, int to, int count) {
    for (int i = 0; i < count; i++) {
      y[to + i] += factor * x[from + i];
    }
  }

  /** A A'. */
  public static double[] timesTranspose(double[] a, int n) {
    double[] result = new double[n * n];
    new Product().left(a, 0, n, 1).rightTransposed(a, 0, n, n).into(result, 0, n).add(n, n, n);
    return result;
  }

  /** The lower Cholesky factor. A diagonal that rounding has left too small is raised. */
  public static double[] factor(InverseMetric covariance) {
    int n = covariance.dimension();
    double[] matrix = elements(covariance);
    double[] factor = new double[n * n];
    Cholesky cholesky = new Cholesky(new Product());
    for (double raise = 1e-14; !cholesky.factor(matrix, 0, n, factor); raise *= 100) {
      if (raise > 1e3) {
        throw new InferenceException("the approximation's covariance is not positive definite");
      }
      for (int i = 0; i < n; i++) {
        matrix[i * n + i] *= 1 + raise;
      }
    }
    return factor;
  }

  static double[] inverse(double[] factor, int n) {
    double[] inverse = new double[n * n];
    new Cholesky(new Product()).invert(factor, 0, n, inverse);
    return inverse;
  }

  private static double[] elements(InverseMetric covariance) {
    if (covariance.form() == InverseMetric.Form.DENSE) {
      return covariance.values().clone();
    }
    int n = covariance.dimension();
    double[] matrix = new double[n * n];
    double[] scales = covariance.values();
    double[] vectors = covariance.eigenvectors();
    for (int k = 0; k < covariance.eigenvalues().length; k++) {
      for (int i = 0; i < n; i++) {
        double weight = (covariance.eigenvalues()[k] - 1) * scales[i] * vectors[k * n + i];
        for (int j = 0; j < n; j++) {
          matrix[i * n + j] += weight * scales[j] * vectors[k * n + j];
        }
      }
    }
    double[] diagonal = covariance.diagonal();
    for (int i = 0; i < n; i++) {
      matrix[i * n + i] = diagonal[i];
    }
    return matrix;
  }

  /**
   * R such that R R' inverts a matrix, made symmetric and with the signs of its eigenvalues
   * dropped; empty if the matrix is zero or not finite.
   */
  public static Optional<double[]> inverseRoot(double[] matrix, int n) {
    double[] symmetric = new double[n * n];
    Arrays.setAll(symmetric, k -> (matrix[k] + matrix[k % n * n + k / n]) / 2);
    double[] values = new double[n];
    double[] root = new double[n * n];
    if (!new SymmetricEigen().decompose(symmetric, 0, n, values, root)) {
      return Optional.empty();
    }
    double least = LEAST_CURVATURE * Math.max(-values[0], values[n - 1]);
    Arrays.setAll(root, k -> root[k] / Math.sqrt(Math.max(least, Math.abs(values[k % n]))));
    return least > 0 ? Optional.of(root) : Optional.empty();
  }
}
