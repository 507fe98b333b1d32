package org.alea.functions.matrix;

import org.alea.ad.run.Failure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.SymmetricEigen;

/** The eigenvectors V and eigenvalues w of a symmetric matrix. */
final class EigenKernel extends MatrixKernel {
  private final SymmetricEigen eigen = new SymmetricEigen();
  private final Matrix v = matrix();
  private final Matrix adjoint = matrix();
  private final Matrix middle = matrix();
  private final Matrix half = matrix();

  @Override
  public void forward(Operands operands) {
    Operand a = operands.input(0);
    double[] vectors = operands.output(0).values();
    double[] values = operands.output(1).values();
    if (!eigen.decompose(a.values(), a.offset(), operands.integer(0), values, vectors)) {
      throw Failure.rejection("a matrix must be finite to have eigenvalues");
    }
  }

  /** The adjoint is V (diag(wBar) + F .* (V' VBar)) V', where F[i, j] = 1 / (w[j] - w[i]). */
  @Override
  public void reverse(Operands operands) {
    int n = operands.integer(0);
    Operand w = operands.output(1);
    values(v, operands.output(0), n, n);
    middle.product(v.transposed(), adjoints(adjoint, operands.output(0), n, n));
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        middle.set(
            i, j, i == j ? w.adjoints()[i] : quotient(middle.get(i, j), w.get(j) - w.get(i)));
      }
    }
    adjoints(adjoint, operands.input(0), n, n).addProduct(half.product(v, middle), v.transposed());
  }
}
