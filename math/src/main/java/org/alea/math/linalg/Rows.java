package org.alea.math.linalg;

import static org.alea.math.special.Polynomials.multiplyAdd;

import java.util.Arrays;

/** Operations on runs of elements, and the copies that turn columns into such runs. */
public final class Rows {
  private static final int BLOCK = 32;

  private Rows() {}

  /** The array itself if it is long enough, and otherwise a new one. */
  public static double[] atLeast(double[] scratch, int length) {
    return scratch.length >= length ? scratch : new double[length];
  }

  /** As {@link #atLeast}, and the first {@code length} elements are zero. */
  public static double[] zeros(double[] scratch, int length) {
    double[] zeros = atLeast(scratch, length);
    Arrays.fill(zeros, 0, length, 0);
    return zeros;
  }

  /** The sum of the products of two runs, in four chains that the processor overlaps. */
  public static double dot(double[] x, int xAt, double[] y, int yAt, int n) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    int i = 0;
    for (; i < n - 3; i += 4) {
      s0 = multiplyAdd(x[xAt + i], y[yAt + i], s0);
      s1 = multiplyAdd(x[xAt + i + 1], y[yAt + i + 1], s1);
      s2 = multiplyAdd(x[xAt + i + 2], y[yAt + i + 2], s2);
      s3 = multiplyAdd(x[xAt + i + 3], y[yAt + i + 3], s3);
    }
    for (; i < n; i++) {
      s0 = multiplyAdd(x[xAt + i], y[yAt + i], s0);
    }
    return s0 + s1 + (s2 + s3);
  }

  /** The Euclidean length of a run, also where its squares overflow or underflow. */
  public static double length(double[] x, int at, int n) {
    double square = dot(x, at, x, at, n);
    if (square > 0x1p-900 && square < Double.POSITIVE_INFINITY) {
      return Math.sqrt(square);
    }
    double scale = square < 1 ? 0x1p600 : 0x1p-600;
    double sum = 0;
    for (int i = at; i < at + n; i++) {
      sum += x[i] * scale * (x[i] * scale);
    }
    return Math.sqrt(sum) / scale;
  }

  /** Adds a multiple of x to y. */
  public static void addScaled(double factor, double[] x, int xAt, double[] y, int yAt, int n) {
    for (int i = 0; i < n; i++) {
      y[yAt + i] = multiplyAdd(factor, x[xAt + i], y[yAt + i]);
    }
  }

  /** Adds x to y. The JIT vectorizes this only where both start at the same index. */
  public static void add(double[] x, int xAt, double[] y, int yAt, int n) {
    if (xAt != yAt) {
      addScaled(1, x, xAt, y, yAt, n);
      return;
    }
    for (int i = xAt; i < xAt + n; i++) {
      y[i] += x[i];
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
