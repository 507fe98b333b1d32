package org.alea.ad.define.matrix;

import org.alea.ad.define.Tolerance;
import org.alea.ad.ir.Messages;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Cholesky;
import org.alea.math.linalg.Mirror;
import org.alea.math.linalg.Product;

/** The Cholesky factor of a symmetric matrix. The derivative goes to the lower triangle. */
final class CholeskyKernel implements Kernel {
  private final Product product = new Product();
  private final Cholesky cholesky = new Cholesky(product);
  private final String subject;

  CholeskyKernel(String subject) {
    this.subject = subject;
  }

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    factor(cholesky, subject, operands.input(0), operands.integer(0), operands.output(0).values());
  }

  /** Writes the factor, or rejects a matrix that is not symmetric and positive definite. */
  static void factor(Cholesky cholesky, String subject, Operand matrix, int n, double[] factor) {
    double[] a = matrix.values();
    int at = matrix.offset();
    double asymmetry = Mirror.asymmetry(a, at, n);
    if (!(asymmetry <= Tolerance.ABSOLUTE)) {
      checkEachPair(subject, a, at, n);
    }
    if (!(asymmetry == 0
        ? cholesky.factorSymmetric(a, at, n, factor)
        : cholesky.factor(a, at, n, factor))) {
      throw Failure.rejection(subject + Checks.NOT_POSITIVE_DEFINITE);
    }
  }

  private static void checkEachPair(String subject, double[] a, int at, int n) {
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        double above = a[at + i * n + j];
        double below = a[at + j * n + i];
        double size = Math.sqrt(Math.abs(a[at + i * n + i] * a[at + j * n + j])) + Math.abs(above);
        double gap = Math.abs(above - below);
        if (!(gap <= Tolerance.ABSOLUTE || gap < Tolerance.RELATIVE * size)) {
          throw Failure.rejection(
              Messages.fill(subject + Checks.NOT_SYMMETRIC, i + 1, j + 1, above, below));
        }
      }
    }
  }

  @Override
  public void reverse(Operands operands) {
    Operand a = operands.input(0);
    Operand l = operands.output(0);
    cholesky.addAdjoint(
        l.values(), l.offset(), operands.integer(0), l.adjoints(), a.adjoints(), a.adjointOffset());
  }
}
