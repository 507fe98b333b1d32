package org.alea.functions.matrix;

import java.util.Arrays;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Rows;
import org.alea.math.linalg.SymmetricEigen;

/** The eigenvectors V and eigenvalues w of a symmetric matrix. */
final class EigenKernel implements Kernel {
  private final SymmetricEigen eigen = new SymmetricEigen();
  private final Product product = new Product();
  private double[] middle = {};
  private double[] half = {};
  private double[] transposed = {};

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
    Operand a = operands.input(0);
    Operand v = operands.output(0);
    Operand w = operands.output(1);
    middle = zeros(middle, n * n);
    half = zeros(half, n * n);
    transposed = Rows.atLeast(transposed, n * n);
    Rows.transpose(v.values(), v.offset(), n, n, transposed);
    product.left(transposed, 0, n, 1).right(v.adjoints(), 0, n).into(middle, 0, n).add(n, n, n);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        double turn = middle[i * n + j];
        middle[i * n + j] = i == j ? w.adjoints()[i] : turn == 0 ? 0 : turn / (w.get(j) - w.get(i));
      }
    }
    product.left(v.values(), v.offset(), n, 1).right(middle, 0, n).into(half, 0, n).add(n, n, n);
    product.left(half, 0, n, 1).right(transposed, 0, n);
    product.into(a.adjoints(), a.adjointOffset(), n).add(n, n, n);
  }

  static double[] zeros(double[] scratch, int length) {
    double[] zeros = Rows.atLeast(scratch, length);
    Arrays.fill(zeros, 0, length, 0);
    return zeros;
  }
}
