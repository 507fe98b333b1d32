package org.alea.nuts.adaptation;

import java.util.Arrays;
import org.alea.nuts.metric.Vectors;

/**
 * The eigenvalues of a symmetric matrix, in no order, and its eigenvectors as rows: Householder
 * reduction, then implicit QR steps (Golub and Van Loan, Matrix Computations, 8.3). Every inner
 * loop runs along a row, and a short run loads no library for it.
 */
final class Spectrum {
  private static final int MOST_STEPS_PER_VALUE = 30;

  private final double[] values;
  private final double[] beside;
  private final double[][] vectors;

  private Spectrum(int size) {
    values = new double[size];
    beside = new double[size];
    vectors = new double[size][size];
    for (int i = 0; i < size; i++) {
      vectors[i][i] = 1;
    }
  }

  static Spectrum of(double[][] matrix) {
    double[][] copy = new double[matrix.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = matrix[i].clone();
    }
    Spectrum spectrum = new Spectrum(copy.length);
    spectrum.tridiagonalize(copy);
    spectrum.diagonalize();
    return spectrum;
  }

  double[] values() {
    return values;
  }

  double[][] vectors() {
    return vectors;
  }

  /**
   * Each eigenvector times a power of its eigenvalue, which rounding can't take below the floor.
   */
  double[][] scaledVectors(double power, double floor) {
    double[][] scaled = new double[values.length][values.length];
    for (int k = 0; k < values.length; k++) {
      Vectors.addScaled(StrictMath.pow(Math.max(values[k], floor), power), vectors[k], scaled[k]);
    }
    return scaled;
  }

  private void tridiagonalize(double[][] a) {
    for (int k = 0; k < a.length - 1; k++) {
      values[k] = a[k][k];
      double[] normal = a[k];
      Arrays.fill(normal, 0, k + 1, 0);
      double length = Math.copySign(Math.sqrt(Vectors.dot(normal, normal)), normal[k + 1]);
      beside[k] = -length;
      if (Math.abs(length) > 1e-150) {
        normal[k + 1] += length;
        reflect(a, k + 1, normal, 1 / (length * normal[k + 1]));
      }
    }
    values[a.length - 1] = a[a.length - 1][a.length - 1];
  }

  /** With H = I - beta v v', replaces the rows of A from {@code first} by H A H's, and V by H V. */
  private void reflect(double[][] a, int first, double[] v, double beta) {
    double[] w = new double[v.length];
    double[] image = new double[v.length];
    for (int i = first; i < a.length; i++) {
      Vectors.addScaled(beta * v[i], a[i], w);
      Vectors.addScaled(beta * v[i], vectors[i], image);
    }
    Vectors.addScaled(-beta * Vectors.dot(w, v) / 2, v, w);
    for (int i = first; i < a.length; i++) {
      Vectors.addScaled(-v[i], w, a[i]);
      Vectors.addScaled(-w[i], v, a[i]);
      Vectors.addScaled(-v[i], image, vectors[i]);
    }
  }

  private void diagonalize() {
    for (int last = values.length - 1; last > 0; last--) {
      for (int step = 0; step < MOST_STEPS_PER_VALUE && couples(last - 1); step++) {
        int first = last - 1;
        while (first > 0 && couples(first - 1)) {
          first--;
        }
        chase(first, last);
      }
    }
  }

  private boolean couples(int i) {
    return Math.abs(beside[i]) > 0x1p-53 * (Math.abs(values[i]) + Math.abs(values[i + 1]));
  }

  /** One QR step with Wilkinson's shift, which chases a bulge down the diagonal. */
  private void chase(int first, int last) {
    double ratio = (values[last - 1] - values[last]) / (2 * beside[last - 1]);
    double shift =
        values[last]
            - beside[last - 1] / (ratio + Math.copySign(Math.sqrt(ratio * ratio + 1), ratio));
    double x = values[first] - shift;
    double bulge = beside[first];
    for (int k = first; k < last && bulge != 0; k++) {
      double length = Math.hypot(x, bulge);
      double cos = x / length;
      double sin = bulge / length;
      if (k > first) {
        beside[k - 1] = length;
      }
      double mixed = sin * (values[k + 1] - values[k]) + 2 * cos * beside[k];
      values[k] += sin * mixed;
      values[k + 1] -= sin * mixed;
      beside[k] = cos * mixed - beside[k];
      x = beside[k];
      if (k + 1 < last) {
        bulge = sin * beside[k + 1];
        beside[k + 1] *= cos;
      }
      rotate(vectors[k], vectors[k + 1], cos, sin);
    }
  }

  private static void rotate(double[] a, double[] b, double cos, double sin) {
    for (int i = 0; i < a.length; i++) {
      double first = a[i];
      double second = b[i];
      a[i] = cos * first + sin * second;
      b[i] = cos * second - sin * first;
    }
  }
}
