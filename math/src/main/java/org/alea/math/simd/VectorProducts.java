package org.alea.math.simd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The products of {@link Factors} on vectors of four, which also suit the narrow panels of small
 * factorizations. A row's last vector overlaps the one before, and leaves those lanes as they are.
 */
final class VectorProducts {
  private static final VectorSpecies<Double> FOUR = DoubleVector.SPECIES_256;
  private static final double[] POSITIONS = {0, 1, 2, 3};

  private VectorProducts() {}

  static void add(Factors f, int rows, int depth, int columns) {
    int i = 0;
    if (f.isRowsTimesVector(depth, columns)) {
      fourRowsTimesVector(f, depth, rows & -4);
      for (i = rows & -4; i < rows; i++) {
        f.rowTimesVector(i, depth);
      }
    } else if (columns > 0 && columns < 4) {
      f.addPlainly(rows, depth, columns);
    } else {
      for (; i + 4 <= rows; i += 4) {
        fourByEight(f, i, depth, 0, columns & -8);
        fourByFour(f, i, depth, columns & -8, columns);
      }
      for (; i < rows; i++) {
        oneBySixteen(f, i, depth, 0, columns & -16);
        oneByFour(f, i, depth, columns & -16, columns);
      }
    }
  }

  /** Four rows, over columns that fill whole tiles. */
  private static void fourByEight(Factors f, int row, int depth, int from, int until) {
    double[] a = f.a;
    double[] b = f.b;
    double[] c = f.c;
    int down = f.aDown;
    int across = f.aAcross;
    int next = f.bDown;
    for (int j = from; j < until; j += 8) {
      var s00 = DoubleVector.zero(FOUR);
      var s01 = DoubleVector.zero(FOUR);
      var s10 = DoubleVector.zero(FOUR);
      var s11 = DoubleVector.zero(FOUR);
      var s20 = DoubleVector.zero(FOUR);
      var s21 = DoubleVector.zero(FOUR);
      var s30 = DoubleVector.zero(FOUR);
      var s31 = DoubleVector.zero(FOUR);
      int p = f.aAt + row * f.aDown;
      int q = f.bAt + j;
      for (int k = 0; k < depth; k++, p += across, q += next) {
        var b0 = DoubleVector.fromArray(FOUR, b, q);
        var b1 = DoubleVector.fromArray(FOUR, b, q + 4);
        var a0 = DoubleVector.broadcast(FOUR, a[p]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        var a1 = DoubleVector.broadcast(FOUR, a[p + down]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        var a2 = DoubleVector.broadcast(FOUR, a[p + 2 * down]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        var a3 = DoubleVector.broadcast(FOUR, a[p + 3 * down]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
      }
      var sign = DoubleVector.broadcast(FOUR, f.sign);
      int out = f.cAt + row * f.cDown + j;
      s00.fma(sign, DoubleVector.fromArray(FOUR, c, out)).intoArray(c, out);
      s01.fma(sign, DoubleVector.fromArray(FOUR, c, out + 4)).intoArray(c, out + 4);
      out += f.cDown;
      s10.fma(sign, DoubleVector.fromArray(FOUR, c, out)).intoArray(c, out);
      s11.fma(sign, DoubleVector.fromArray(FOUR, c, out + 4)).intoArray(c, out + 4);
      out += f.cDown;
      s20.fma(sign, DoubleVector.fromArray(FOUR, c, out)).intoArray(c, out);
      s21.fma(sign, DoubleVector.fromArray(FOUR, c, out + 4)).intoArray(c, out + 4);
      out += f.cDown;
      s30.fma(sign, DoubleVector.fromArray(FOUR, c, out)).intoArray(c, out);
      s31.fma(sign, DoubleVector.fromArray(FOUR, c, out + 4)).intoArray(c, out + 4);
    }
  }

  /** Four rows, up to the last column. */
  private static void fourByFour(Factors f, int row, int depth, int from, int until) {
    double[] a = f.a;
    double[] b = f.b;
    double[] c = f.c;
    int down = f.aDown;
    int across = f.aAcross;
    int next = f.bDown;
    for (int j = from; j < until; j += 4) {
      int start = Math.min(j, until - 4);
      var s00 = DoubleVector.zero(FOUR);
      var s10 = DoubleVector.zero(FOUR);
      var s20 = DoubleVector.zero(FOUR);
      var s30 = DoubleVector.zero(FOUR);
      int p = f.aAt + row * f.aDown;
      int q = f.bAt + start;
      for (int k = 0; k < depth; k++, p += across, q += next) {
        var b0 = DoubleVector.fromArray(FOUR, b, q);
        var a0 = DoubleVector.broadcast(FOUR, a[p]);
        s00 = a0.fma(b0, s00);
        var a1 = DoubleVector.broadcast(FOUR, a[p + down]);
        s10 = a1.fma(b0, s10);
        var a2 = DoubleVector.broadcast(FOUR, a[p + 2 * down]);
        s20 = a2.fma(b0, s20);
        var a3 = DoubleVector.broadcast(FOUR, a[p + 3 * down]);
        s30 = a3.fma(b0, s30);
      }
      var sign = DoubleVector.broadcast(FOUR, f.sign);
      var done = DoubleVector.fromArray(FOUR, POSITIONS, 0).lt(j - start);
      int out = f.cAt + row * f.cDown + start;
      var c0 = DoubleVector.fromArray(FOUR, c, out);
      s00.fma(sign, c0).blend(c0, done).intoArray(c, out);
      out += f.cDown;
      var c1 = DoubleVector.fromArray(FOUR, c, out);
      s10.fma(sign, c1).blend(c1, done).intoArray(c, out);
      out += f.cDown;
      var c2 = DoubleVector.fromArray(FOUR, c, out);
      s20.fma(sign, c2).blend(c2, done).intoArray(c, out);
      out += f.cDown;
      var c3 = DoubleVector.fromArray(FOUR, c, out);
      s30.fma(sign, c3).blend(c3, done).intoArray(c, out);
    }
  }

  /** One row, over columns that fill whole tiles. */
  private static void oneBySixteen(Factors f, int row, int depth, int from, int until) {
    double[] a = f.a;
    double[] b = f.b;
    double[] c = f.c;
    int across = f.aAcross;
    int next = f.bDown;
    for (int j = from; j < until; j += 16) {
      var s00 = DoubleVector.zero(FOUR);
      var s01 = DoubleVector.zero(FOUR);
      var s02 = DoubleVector.zero(FOUR);
      var s03 = DoubleVector.zero(FOUR);
      int p = f.aAt + row * f.aDown;
      int q = f.bAt + j;
      for (int k = 0; k < depth; k++, p += across, q += next) {
        var b0 = DoubleVector.fromArray(FOUR, b, q);
        var b1 = DoubleVector.fromArray(FOUR, b, q + 4);
        var b2 = DoubleVector.fromArray(FOUR, b, q + 8);
        var b3 = DoubleVector.fromArray(FOUR, b, q + 12);
        var a0 = DoubleVector.broadcast(FOUR, a[p]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        s02 = a0.fma(b2, s02);
        s03 = a0.fma(b3, s03);
      }
      var sign = DoubleVector.broadcast(FOUR, f.sign);
      int out = f.cAt + row * f.cDown + j;
      s00.fma(sign, DoubleVector.fromArray(FOUR, c, out)).intoArray(c, out);
      s01.fma(sign, DoubleVector.fromArray(FOUR, c, out + 4)).intoArray(c, out + 4);
      s02.fma(sign, DoubleVector.fromArray(FOUR, c, out + 8)).intoArray(c, out + 8);
      s03.fma(sign, DoubleVector.fromArray(FOUR, c, out + 12)).intoArray(c, out + 12);
    }
  }

  /** One row, up to the last column. */
  private static void oneByFour(Factors f, int row, int depth, int from, int until) {
    double[] a = f.a;
    double[] b = f.b;
    double[] c = f.c;
    int across = f.aAcross;
    int next = f.bDown;
    for (int j = from; j < until; j += 4) {
      int start = Math.min(j, until - 4);
      var s00 = DoubleVector.zero(FOUR);
      int p = f.aAt + row * f.aDown;
      int q = f.bAt + start;
      for (int k = 0; k < depth; k++, p += across, q += next) {
        var b0 = DoubleVector.fromArray(FOUR, b, q);
        var a0 = DoubleVector.broadcast(FOUR, a[p]);
        s00 = a0.fma(b0, s00);
      }
      var sign = DoubleVector.broadcast(FOUR, f.sign);
      var done = DoubleVector.fromArray(FOUR, POSITIONS, 0).lt(j - start);
      int out = f.cAt + row * f.cDown + start;
      var c0 = DoubleVector.fromArray(FOUR, c, out);
      s00.fma(sign, c0).blend(c0, done).intoArray(c, out);
    }
  }

  private static void fourRowsTimesVector(Factors f, int depth, int rows) {
    double[] a = f.a;
    int down = f.aDown;
    for (int i = 0; i < rows; i += 4) {
      var s0 = DoubleVector.zero(FOUR);
      var s1 = DoubleVector.zero(FOUR);
      var s2 = DoubleVector.zero(FOUR);
      var s3 = DoubleVector.zero(FOUR);
      int p = f.aAt + i * down;
      for (int k = 0; k <= depth - 4; k += 4) {
        var x = DoubleVector.fromArray(FOUR, f.b, f.bAt + k);
        s0 = DoubleVector.fromArray(FOUR, a, p + k).fma(x, s0);
        s1 = DoubleVector.fromArray(FOUR, a, p + k + down).fma(x, s1);
        s2 = DoubleVector.fromArray(FOUR, a, p + k + 2 * down).fma(x, s2);
        s3 = DoubleVector.fromArray(FOUR, a, p + k + 3 * down).fma(x, s3);
      }
      double t0 = s0.lane(0) + s0.lane(1) + (s0.lane(2) + s0.lane(3));
      double t1 = s1.lane(0) + s1.lane(1) + (s1.lane(2) + s1.lane(3));
      double t2 = s2.lane(0) + s2.lane(1) + (s2.lane(2) + s2.lane(3));
      double t3 = s3.lane(0) + s3.lane(1) + (s3.lane(2) + s3.lane(3));
      f.finishRow(i, depth, t0);
      f.finishRow(i + 1, depth, t1);
      f.finishRow(i + 2, depth, t2);
      f.finishRow(i + 3, depth, t3);
    }
  }
}
