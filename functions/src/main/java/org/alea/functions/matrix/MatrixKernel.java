package org.alea.functions.matrix;

import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.Product;

/** A kernel that is written in matrix algebra. */
abstract class MatrixKernel implements Kernel {
  final Product product = new Product();

  /** A new handle, for a field to keep. */
  final Matrix matrix() {
    return new Matrix(product);
  }

  /** Points a handle at an operand's values. */
  static Matrix values(Matrix handle, Operand operand, int rows, int columns) {
    return handle.over(operand.values(), operand.offset(), rows, columns);
  }

  /** Points a handle at an operand's adjoints. */
  static Matrix adjoints(Matrix handle, Operand operand, int rows, int columns) {
    return handle.over(operand.adjoints(), operand.adjointOffset(), rows, columns);
  }

  /** The quotient, but 0 for an adjoint of 0: what the target does not use needs no derivative. */
  static double quotient(double adjoint, double divisor) {
    return adjoint == 0 ? 0 : adjoint / divisor;
  }

  /**
   * Moves sorted eigenvalues or singular values that are equal slightly apart. The adjoint of their
   * vectors is a difference quotient of the target between two such values, which at a tie would be
   * 0 / 0. The gap balances its bias against rounding.
   *
   * @param first the place of the smallest
   * @param step 1 if they ascend, and -1 if they descend
   */
  static void separateTies(double[] values, int count, int first, int step) {
    if (count < 2) {
      return;
    }
    double norm = Math.max(Math.abs(values[0]), Math.abs(values[count - 1]));
    norm = norm == 0 ? 1 : norm;
    for (int k = 1, at = first + step; k < count; k++, at += step) {
      boolean zero = Math.abs(values[at]) <= count * Math.ulp(norm);
      double gap = zero ? 1e-11 * norm : 1e-8 * Math.abs(values[at]);
      values[at] = Math.max(values[at], values[at - step] + gap);
    }
  }
}
