package org.alea.math.linalg;

import java.util.Arrays;

/**
 * A change of units, by powers of two, under which a square matrix has a small norm. The units
 * approach the leading eigenvector of the absolute values, where the norm is least.
 */
final class Balancing {
  /** A smaller norm has too few squarings to save. */
  private static final double SMALL_NORM = 32;

  private static final double SMALLEST_UNIT = 0x1p-300;

  private double[] units = {};
  private double[] image = {};
  private int[] exponents = {};
  private boolean needed;

  /** Chooses the units for a matrix, and returns about its norm in them. */
  double find(Matrix a) {
    double best = a.norm();
    needed = false;
    int n = a.rows();
    if (!(best > SMALL_NORM && Double.isFinite(best))) {
      return best;
    }
    units = Rows.atLeast(units, n);
    image = Rows.atLeast(image, n);
    exponents = exponents.length < n ? new int[n] : exponents;
    Arrays.fill(units, 1);
    for (int round = 0; round <= n; round++) {
      double norm = multiply(a);
      if (4 * norm < best) {
        best = 2 * norm;
        needed = true;
        for (int i = 0; i < n; i++) {
          exponents[i] = Math.getExponent(units[i]);
        }
      }
      double largest = 0;
      for (int i = 0; i < n; i++) {
        units[i] += image[i];
        largest = Math.max(largest, units[i]);
      }
      for (int i = 0; i < n; i++) {
        units[i] = Math.max(units[i] / largest, SMALLEST_UNIT);
      }
    }
    return best;
  }

  /** Sets the image of the units under the absolute values, and returns the norm in those units. */
  private double multiply(Matrix a) {
    double norm = 0;
    for (int i = 0; i < a.rows(); i++) {
      image[i] = 0;
      for (int j = 0; j < a.rows(); j++) {
        image[i] += Math.abs(a.get(i, j)) * units[j];
      }
      norm = Math.max(norm, image[i] / units[i]);
    }
    return norm;
  }

  /** Takes a matrix into the units, with a direction of 1, or back, with -1. */
  void apply(Matrix x, int direction) {
    for (int i = 0; needed && i < x.rows(); i++) {
      for (int j = 0; j < x.rows(); j++) {
        x.set(i, j, Math.scalb(x.get(i, j), direction * (exponents[j] - exponents[i])));
      }
    }
  }
}
