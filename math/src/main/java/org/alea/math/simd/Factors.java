package org.alea.math.simd;

import static org.alea.math.special.Polynomials.multiplyAdd;

/**
 * Where the matrices of C += sign A B lie, and the plain loops for that product. An element is one
 * chain of multiply-adds, so its bits do not depend on the tile that computes it. A matrix times a
 * vector has four chains for each element, one for each lane.
 */
public final class Factors {
  static final int LANES = 4;

  double[] a = {};
  int aAt;
  int aDown;
  int aAcross;
  double[] b = {};
  int bAt;
  int bDown;
  double[] c = {};
  int cAt;
  int cDown;
  double sign;

  public Factors() {}

  /** Sets A, with the steps to its next row and its next column. */
  public void left(double[] values, int at, int down, int across) {
    a = values;
    aAt = at;
    aDown = down;
    aAcross = across;
  }

  /** Sets B, with the step to its next row. */
  public void right(double[] values, int at, int down) {
    b = values;
    bAt = at;
    bDown = down;
  }

  /** Sets C, with the step to its next row, and whether to add (1) or subtract (-1). */
  public void into(double[] values, int at, int down, double direction) {
    c = values;
    cAt = at;
    cDown = down;
    sign = direction;
  }

  /** Whether each element is the dot product of two runs of memory that are worth splitting. */
  boolean isRowsTimesVector(int depth, int columns) {
    return columns == 1 && aAcross == 1 && bDown == 1 && depth >= 2 * LANES;
  }

  void addPlainly(int rows, int depth, int columns) {
    int i = 0;
    if (isRowsTimesVector(depth, columns)) {
      for (; i < rows; i++) {
        rowTimesVector(i, depth);
      }
    }
    for (; i + 4 <= rows; i += 4) {
      fourRows(aAt + i * aDown, bAt, cAt + i * cDown, depth, columns);
    }
    for (; i < rows; i++) {
      oneRow(aAt + i * aDown, bAt, cAt + i * cDown, depth, columns);
    }
  }

  void rowTimesVector(int row, int depth) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    int left = aAt + row * aDown;
    for (int k = 0; k <= depth - LANES; k += LANES) {
      s0 = multiplyAdd(a[left + k], b[bAt + k], s0);
      s1 = multiplyAdd(a[left + k + 1], b[bAt + k + 1], s1);
      s2 = multiplyAdd(a[left + k + 2], b[bAt + k + 2], s2);
      s3 = multiplyAdd(a[left + k + 3], b[bAt + k + 3], s3);
    }
    finishRow(row, depth, s0 + s1 + (s2 + s3));
  }

  /** Adds a row's element, given the sum of the terms that fill whole lanes. */
  void finishRow(int row, int depth, double lanes) {
    double sum = lanes;
    for (int k = depth & -LANES; k < depth; k++) {
      sum = multiplyAdd(a[aAt + row * aDown + k], b[bAt + k], sum);
    }
    c[cAt + row * cDown] += sign * sum;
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
