package org.alea.math.linalg;

import java.util.Arrays;

/**
 * Eigenvalues and eigenvectors of a symmetric matrix: Householder reduction, then implicit QR steps
 * with Wilkinson's shift (Golub and Van Loan, section 8.3).
 *
 * <p>The algorithm's conventions decide the sign of each eigenvector. Those chosen here give the
 * signs that Stan gives, which a library's solver does not.
 */
public final class SymmetricEigen {
  private static final double EPSILON = Math.ulp(1.0);
  private static final int STEPS_PER_VALUE = 30;

  private int n;
  private double[] work = {};
  private double[] below = {};
  private double[] normal = {};
  private double[] image = {};
  private double[] diagonal = {};

  /** The eigenvectors so far, as rows. */
  private double[] basis = {};

  public SymmetricEigen() {}

  /**
   * Writes the eigenvalues in ascending order, and the eigenvectors as columns. Only the lower
   * triangle is read.
   *
   * @return false if the iteration does not converge, as for a matrix that is not finite
   */
  public boolean decompose(double[] a, int at, int size, double[] values, double[] vectors) {
    double scale = load(a, at, size);
    for (int k = 0; k + 2 < n; k++) {
      reflect(k);
    }
    for (int k = 0; k < n; k++) {
      diagonal[k] = work[k * n + k];
      below[k] = k + 1 < n ? work[k * n + k + 1] : 0;
    }
    if (!Double.isFinite(scale) || !diagonalize()) {
      return false;
    }
    for (int i = 0; i < n; i++) {
      int least = i;
      for (int j = i + 1; j < n; j++) {
        least = diagonal[j] < diagonal[least] ? j : least;
      }
      Rows.swap(diagonal, i, least, 1);
      Rows.swap(basis, i * n, least * n, n);
      values[i] = diagonal[i] * scale;
    }
    Rows.transpose(basis, 0, n, n, vectors);
    return true;
  }

  /** Copies the matrix, divided by its largest element, and returns that. */
  private double load(double[] a, int at, int size) {
    n = size;
    work = Rows.atLeast(work, n * n);
    basis = Rows.atLeast(basis, n * n);
    diagonal = Rows.atLeast(diagonal, n);
    below = Rows.atLeast(below, n);
    normal = Rows.atLeast(normal, n);
    image = Rows.atLeast(image, n);
    double scale = Double.MIN_NORMAL;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        scale = Math.max(scale, Math.abs(a[at + i * n + j]));
      }
    }
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        work[i * n + j] = a[at + Math.max(i, j) * n + Math.min(i, j)] / scale;
        basis[i * n + j] = i == j ? 1 : 0;
      }
    }
    return scale;
  }

  /** Clears row k beyond its first element off the diagonal, by a reflection from both sides. */
  private void reflect(int k) {
    int from = k + 1;
    int length = n - from;
    double first = work[k * n + from];
    double tail = Rows.dot(work, k * n + from + 1, work, k * n + from + 1, length - 1);
    if (tail <= Double.MIN_NORMAL) {
      return;
    }
    double kept = (first >= 0 ? -1 : 1) * Math.sqrt(first * first + tail);
    double tau = (kept - first) / kept;
    for (int i = 0; i < length; i++) {
      normal[i] = i == 0 ? 1 : work[k * n + from + i] / (first - kept);
    }
    work[k * n + from] = kept;
    for (int i = 0; i < length; i++) {
      image[i] = tau * Rows.dot(work, (from + i) * n + from, normal, 0, length);
    }
    Rows.addScaled(-0.5 * tau * Rows.dot(image, 0, normal, 0, length), normal, 0, image, 0, length);
    for (int i = 0; i < length; i++) {
      Rows.addScaled(-normal[i], image, 0, work, (from + i) * n + from, length);
      Rows.addScaled(-image[i], normal, 0, work, (from + i) * n + from, length);
    }
    Arrays.fill(image, 0, n, 0);
    for (int i = 0; i < length; i++) {
      Rows.addScaled(normal[i], basis, (from + i) * n, image, 0, n);
    }
    for (int i = 0; i < length; i++) {
      Rows.addScaled(-tau * normal[i], image, 0, basis, (from + i) * n, n);
    }
  }

  private boolean diagonalize() {
    int start = 0;
    int last = n - 1;
    for (int steps = 0; steps <= STEPS_PER_VALUE * n; steps++) {
      for (int i = start; i < last; i++) {
        double relative = below[i] / EPSILON;
        if (relative * relative <= Math.abs(diagonal[i]) + Math.abs(diagonal[i + 1])
            || Math.abs(below[i]) < Double.MIN_NORMAL) {
          below[i] = 0;
        }
      }
      while (last > 0 && below[last - 1] == 0) {
        last--;
      }
      if (last <= 0) {
        return true;
      }
      start = last - 1;
      while (start > 0 && below[start - 1] != 0) {
        start--;
      }
      chaseBulge(start, last);
    }
    return false;
  }

  private void chaseBulge(int start, int last) {
    double half = 0.5 * (diagonal[last - 1] - diagonal[last]);
    double corner = below[last - 1];
    double root = (half >= 0 ? 1 : -1) * length(half, corner);
    double x = diagonal[start] - (diagonal[last] - corner * (corner / (half + root)));
    double bulge = below[start];
    for (int k = start; k < last && bulge != 0; k++) {
      double radius = length(x, bulge);
      double c = x / radius;
      double s = bulge / radius;
      if (k > start) {
        below[k - 1] = radius;
      }
      double upperLeft = c * diagonal[k] + s * below[k];
      double upperRight = c * below[k] + s * diagonal[k + 1];
      double lowerLeft = c * below[k] - s * diagonal[k];
      double lowerRight = c * diagonal[k + 1] - s * below[k];
      diagonal[k] = c * upperLeft + s * upperRight;
      diagonal[k + 1] = c * lowerRight - s * lowerLeft;
      below[k] = c * lowerLeft + s * lowerRight;
      x = below[k];
      bulge = s * below[k + 1];
      below[k + 1] *= c;
      rotate(k * n, c, s);
    }
  }

  private static double length(double x, double y) {
    double square = x * x + y * y;
    return square > 1e-280 ? Math.sqrt(square) : StrictMath.hypot(x, y);
  }

  private void rotate(int at, double c, double s) {
    double[] rows = basis;
    for (int i = at; i < at + n; i++) {
      double upper = rows[i];
      double lower = rows[i + n];
      rows[i] = c * upper + s * lower;
      rows[i + n] = c * lower - s * upper;
    }
  }
}
