package org.alea.functions.matrix;

import org.alea.ad.run.Failure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.SymmetricEigen;

/**
 * The eigenvectors V and eigenvalues w of a symmetric matrix. Its numbers are the size, and whether
 * the vectors are read.
 */
final class EigenKernel extends MatrixKernel {
  private final SymmetricEigen eigen = new SymmetricEigen();
  private final Matrix v = matrix();
  private final Matrix adjoint = matrix();
  private final Matrix middle = matrix();
  private final Matrix half = matrix();

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    Operand a = operands.input(0);
    double[] vectors = operands.output(0).values();
    double[] values = operands.output(1).values();
    if (!eigen.decompose(a.values(), a.offset(), operands.integer(0), values, vectors)) {
      throw Failure.rejection("a matrix must be finite to have eigenvalues");
    }
    if (operands.isDifferentiated() && operands.integer(1) == 1) {
      separateTies(values, operands.integer(0), 0, 1);
    }
  }

  /**
   * The adjoint is V (diag(wBar) + F .* (V' VBar)) V', where F[i, j] = 1 / (w[j] - w[i]). Only its
   * symmetric part is kept: the rest cancels in a symmetric argument, but between close eigenvalues
   * it is so large that its rounding would swamp the gradient.
   */
  @Override
  public void reverse(Operands operands) {
    int n = operands.integer(0);
    Operand w = operands.output(1);
    values(v, operands.output(0), n, n);
    middle.product(v.transposed(), adjoints(adjoint, operands.output(0), n, n));
    for (int i = 0; i < n; i++) {
      middle.set(i, i, w.adjoints()[i]);
      for (int j = 0; j < i; j++) {
        double turn = 0.5 * quotient(middle.get(i, j) - middle.get(j, i), w.get(j) - w.get(i));
        middle.set(i, j, turn);
        middle.set(j, i, turn);
      }
    }
    adjoints(adjoint, operands.input(0), n, n).addProduct(half.product(v, middle), v.transposed());
  }
}
