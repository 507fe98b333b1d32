package org.alea.math.linalg;

import static org.alea.math.special.Polynomials.multiplyAdd;

/** Operations on runs of elements, and the copies that turn columns into such runs. */
public final class Rows {
  private static final int BLOCK = 32;

  private Rows() {}

  /** The array itself if it is long enough, and otherwise a new one. */
  public static double[] atLeast(double[] scratch, int length) {
    return scratch.length >= length ? scratch : new double[length];
  }

  /** Adds a multiple of x to y. */
  public static void addScaled(double factor, double[] x, int xAt, double[] y, int yAt, int n) {
    for (int i = 0; i < n; i++) {
      y[yAt + i] = multiplyAdd(factor, x[xAt + i], y[yAt + i]);
    }
  }

  /** Writes the transpose of a matrix to the start of {@code out}. */
  public static void transpose(double[] a, int at, int rows, int columns, double[] out) {
    for (int first = 0; first < rows; first += BLOCK) {
      int end = Math.min(rows, first + BLOCK);
      for (int j = 0; j < columns; j++) {
        for (int i = first; i < end; i++) {
          out[j * rows + i] = a[at + i * columns + j];
        }
      }
    }
  }

  static void scale(double factor, double[] x, int at, int n) {
    for (int i = 0; i < n; i++) {
      x[at + i] *= factor;
    }
  }

  static void swap(double[] x, int first, int second, int n) {
    for (int i = 0; i < n; i++) {
      double kept = x[first + i];
      x[first + i] = x[second + i];
      x[second + i] = kept;
    }
  }
}
