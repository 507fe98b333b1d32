package org.alea.functions.matrix;

import org.alea.ad.run.Failure;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.Rows;
import org.alea.math.linalg.Svd;

/** The Moore-Penrose inverse P of A, of any rank. Its numbers are the rows and columns of A. */
final class PseudoinverseKernel extends MatrixKernel {
  private final Svd svd = new Svd(product);
  private final Matrix a = matrix();
  private final Matrix p = matrix();
  private final Matrix aBar = matrix();
  private final Matrix pBar = matrix();
  private final Matrix left = matrix();
  private final Matrix right = matrix();
  private final Matrix square = matrix();
  private double[] singularValues = {};

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    int rows = operands.integer(0);
    int columns = operands.integer(1);
    int size = Math.min(rows, columns);
    singularValues = Rows.atLeast(singularValues, size);
    values(a, operands.input(0), rows, columns);
    if (!svd.decompose(a, left.zeros(rows, size), singularValues, right.zeros(columns, size))) {
      throw Failure.rejection("generalized_inverse: the matrix must be finite");
    }
    for (int j = 0; j < size; j++) {
      boolean noise = singularValues[j] <= singularValues[0] * Math.max(rows, columns) * 0x1p-52;
      for (int i = 0; i < columns; i++) {
        right.set(i, j, noise ? 0 : right.get(i, j) / singularValues[j]);
      }
    }
    values(p, operands.output(0), columns, rows).assign(square.product(right, left.transposed()));
  }

  /** The derivative among matrices of equal rank (Golub and Pereyra, 1973). */
  @Override
  public void reverse(Operands operands) {
    int rows = operands.integer(0);
    int columns = operands.integer(1);
    values(a, operands.input(0), rows, columns);
    values(p, operands.output(0), columns, rows);
    adjoints(aBar, operands.input(0), rows, columns);
    adjoints(pBar, operands.output(0), columns, rows);
    if (rows >= columns) {
      addAdjoint(a, p, pBar, aBar);
    } else {
      addAdjoint(a.transposed(), p.transposed(), pBar.transposed(), right.zeros(columns, rows));
      aBar.add(1, right.transposed());
    }
  }

  /**
   * Adds -P' PBar P' + (I - A P) PBar' P P' + P' P PBar' (I - P A) for a tall A, in an order that
   * forms no square of its longer side.
   */
  private void addAdjoint(Matrix tall, Matrix inverse, Matrix inverseBar, Matrix tallBar) {
    left.product(inverseBar.transposed(), square.product(inverse, inverse.transposed()));
    tallBar.add(1, left).subtractProduct(tall, square.product(inverse, left));
    left.product(inverse.transposed(), square.product(inverse, inverseBar.transposed()));
    tallBar.add(1, left).subtractProduct(left, square.product(inverse, tall));
    tallBar.subtractProduct(inverse.transposed(), square.product(inverseBar, inverse.transposed()));
  }
}
