package org.alea.math.linalg;

import static org.alea.math.special.Polynomials.multiplyAdd;

/**
 * Adds a matrix product to a matrix: {@code product.left(..).right(..).into(..).add(..)}.
 *
 * <p>Each element is one chain of multiply-adds over at most {@link #DEPTH} terms at a time, so its
 * bits do not depend on the shape of the tile that computes it.
 */
public final class Product {
  /** How many terms are summed at a time, which keeps a strip of the right factor in cache. */
  private static final int DEPTH = 128;

  private double[] a = {};
  private int aAt;
  private int aDown;
  private int aAcross;
  private double[] b = {};
  private int bAt;
  private int bDown;
  private double[] c = {};
  private int cAt;
  private int cDown;
  private double sign;
  private double[] transposed = {};

  public Product() {}

  /** The left factor, with the steps to its next row and next column; swap them to transpose. */
  public Product left(double[] values, int at, int down, int across) {
    a = values;
    aAt = at;
    aDown = down;
    aAcross = across;
    return this;
  }

  /** The right factor, with the step to its next row. */
  public Product right(double[] values, int at, int down) {
    b = values;
    bAt = at;
    bDown = down;
    return this;
  }

  /** The right factor, as the transpose of a matrix that has these rows and columns. */
  public Product rightTransposed(double[] values, int at, int rows, int columns) {
    transposed = Rows.atLeast(transposed, rows * columns);
    Rows.transpose(values, at, rows, columns, transposed);
    return right(transposed, 0, rows);
  }

  /** The destination, with the step to its next row. It must not overlap a factor. */
  public Product into(double[] values, int at, int down) {
    c = values;
    cAt = at;
    cDown = down;
    return this;
  }

  public void add(int rows, int inner, int columns) {
    accumulate(1, rows, inner, columns);
  }

  public void subtract(int rows, int inner, int columns) {
    accumulate(-1, rows, inner, columns);
  }

  private void accumulate(double direction, int rows, int inner, int columns) {
    sign = direction;
    for (int k = 0; k < inner; k += DEPTH) {
      int depth = Math.min(DEPTH, inner - k);
      int i = 0;
      for (; i + 4 <= rows; i += 4) {
        fourRows(aAt + i * aDown + k * aAcross, bAt + k * bDown, cAt + i * cDown, depth, columns);
      }
      for (; i < rows; i++) {
        oneRow(aAt + i * aDown + k * aAcross, bAt + k * bDown, cAt + i * cDown, depth, columns);
      }
    }
  }

  private void fourRows(int left, int right, int out, int depth, int columns) {
    int j = 0;
    for (; j + 2 <= columns; j += 2) {
      fourByTwo(left, right + j, out + j, depth);
    }
    if (j < columns) {
      fourByOne(left, right + j, out + j, depth);
    }
  }

  private void oneRow(int left, int right, int out, int depth, int columns) {
    int j = 0;
    for (; j + 4 <= columns; j += 4) {
      oneByFour(left, right + j, out + j, depth);
    }
    for (; j < columns; j++) {
      double sum = 0;
      for (int k = 0; k < depth; k++) {
        sum = multiplyAdd(a[left + k * aAcross], b[right + j + k * bDown], sum);
      }
      c[out + j] += sign * sum;
    }
  }

  private void fourByTwo(int left, int right, int out, int depth) {
    double s00 = 0;
    double s01 = 0;
    double s10 = 0;
    double s11 = 0;
    double s20 = 0;
    double s21 = 0;
    double s30 = 0;
    double s31 = 0;
    for (int k = 0, p = left, q = right; k < depth; k++, p += aAcross, q += bDown) {
      double b0 = b[q];
      double b1 = b[q + 1];
      double a0 = a[p];
      double a1 = a[p + aDown];
      double a2 = a[p + 2 * aDown];
      double a3 = a[p + 3 * aDown];
      s00 = multiplyAdd(a0, b0, s00);
      s01 = multiplyAdd(a0, b1, s01);
      s10 = multiplyAdd(a1, b0, s10);
      s11 = multiplyAdd(a1, b1, s11);
      s20 = multiplyAdd(a2, b0, s20);
      s21 = multiplyAdd(a2, b1, s21);
      s30 = multiplyAdd(a3, b0, s30);
      s31 = multiplyAdd(a3, b1, s31);
    }
    addFour(out, cDown, s00, s10, s20, s30);
    addFour(out + 1, cDown, s01, s11, s21, s31);
  }

  private void fourByOne(int left, int right, int out, int depth) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    for (int k = 0, p = left, q = right; k < depth; k++, p += aAcross, q += bDown) {
      double shared = b[q];
      s0 = multiplyAdd(a[p], shared, s0);
      s1 = multiplyAdd(a[p + aDown], shared, s1);
      s2 = multiplyAdd(a[p + 2 * aDown], shared, s2);
      s3 = multiplyAdd(a[p + 3 * aDown], shared, s3);
    }
    addFour(out, cDown, s0, s1, s2, s3);
  }

  private void oneByFour(int left, int right, int out, int depth) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    for (int k = 0, p = left, q = right; k < depth; k++, p += aAcross, q += bDown) {
      double shared = a[p];
      s0 = multiplyAdd(shared, b[q], s0);
      s1 = multiplyAdd(shared, b[q + 1], s1);
      s2 = multiplyAdd(shared, b[q + 2], s2);
      s3 = multiplyAdd(shared, b[q + 3], s3);
    }
    addFour(out, 1, s0, s1, s2, s3);
  }

  private void addFour(int out, int step, double s0, double s1, double s2, double s3) {
    c[out] += sign * s0;
    c[out + step] += sign * s1;
    c[out + 2 * step] += sign * s2;
    c[out + 3 * step] += sign * s3;
  }
}
