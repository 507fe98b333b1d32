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
}
