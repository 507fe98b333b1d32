package org.alea.math.solvers;

import java.util.Arrays;

/** A square system, factored in place by Gaussian elimination with partial pivoting. */
final class LinearSystem {
  private final int size;
  private final double[] factors;
  private final int[] pivots;

  LinearSystem(int size) {
    this.size = size;
    this.factors = new double[Math.multiplyExact(size, size)];
    this.pivots = new int[size];
  }

  /**
   * Factors {@code shift I + scale A}, where A is the leading columns of a row-major matrix.
   *
   * @return false if it is singular or not finite
   */
  boolean factor(double shift, double scale, double[] matrix, int rowLength) {
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        factors[i * size + j] = scale * matrix[i * rowLength + j];
      }
      factors[i * size + i] += shift;
    }
    for (int column = 0; column < size; column++) {
      double pivot = pivot(column);
      if (pivot == 0 || !Double.isFinite(pivot)) {
        return false;
      }
      for (int i = column + 1; i < size; i++) {
        double multiple = factors[i * size + column] / pivot;
        factors[i * size + column] = multiple;
        for (int j = column + 1; j < size && multiple != 0; j++) {
          factors[i * size + j] -= multiple * factors[column * size + j];
        }
      }
    }
    return true;
  }

  void setIdentity() {
    Arrays.fill(factors, 0);
    for (int i = 0; i < size; i++) {
      factors[i * size + i] = 1;
      pivots[i] = i;
    }
  }

  /** Swaps the row with the column's largest element into place, and returns that element. */
  private double pivot(int column) {
    int best = column;
    for (int i = column + 1; i < size; i++) {
      best =
          Math.abs(factors[i * size + column]) > Math.abs(factors[best * size + column]) ? i : best;
    }
    pivots[column] = best;
    for (int j = 0; j < size && best != column; j++) {
      swap(factors, column * size + j, best * size + j);
    }
    return factors[column * size + column];
  }

  /** Replaces the right-hand side that starts at {@code offset} with the solution. */
  void solve(double[] x, int offset) {
    for (int i = 0; i < size; i++) {
      swap(x, offset + i, offset + pivots[i]);
      double sum = x[offset + i];
      for (int j = 0; j < i; j++) {
        sum -= factors[i * size + j] * x[offset + j];
      }
      x[offset + i] = sum;
    }
    for (int i = size - 1; i >= 0; i--) {
      double sum = x[offset + i];
      for (int j = i + 1; j < size; j++) {
        sum -= factors[i * size + j] * x[offset + j];
      }
      x[offset + i] = sum / factors[i * size + i];
    }
  }

  private static void swap(double[] values, int i, int j) {
    double kept = values[i];
    values[i] = values[j];
    values[j] = kept;
  }
}
