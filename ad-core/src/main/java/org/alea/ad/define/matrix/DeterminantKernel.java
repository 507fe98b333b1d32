package org.alea.ad.define.matrix;

import java.util.Arrays;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.linalg.Lu;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Rows;
import org.alea.math.special.Elementary;

/** A determinant, from the LU factorization. */
final class DeterminantKernel implements Kernel {
  private final Product product = new Product();
  private final Lu lu = new Lu(product);
  private final boolean logarithm;
  private double[] factors = {};
  private double[] adjoint = {};

  /** Gives the determinant itself, or the logarithm of its absolute value. */
  DeterminantKernel(boolean logarithm) {
    this.logarithm = logarithm;
  }

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    int n = operands.integer(0);
    Operand a = operands.input(0);
    factors = Rows.atLeast(factors, Lu.length(n));
    Lu.factor(a.values(), a.offset(), n, factors);
    double result = logarithm ? 0 : 1;
    for (int k = 0; k < n; k++) {
      double pivot = Lu.signedPivot(factors, n, k);
      result = logarithm ? result + Elementary.log(Math.abs(pivot)) : result * pivot;
    }
    operands.output(0).values()[0] = result;
    if (operands.isDifferentiated()) {
      operands.machine().stack().push(factors, 0, Lu.length(n));
    }
  }

  /** The derivative of the logarithm is the transpose of the inverse. */
  @Override
  public void reverse(Operands operands) {
    int n = operands.integer(0);
    Stack stack = operands.machine().stack();
    System.arraycopy(stack.values(), stack.release(Lu.length(n)), factors, 0, Lu.length(n));
    Operand result = operands.output(0);
    if (result.adjoints()[0] == 0) {
      return;
    }
    adjoint = Rows.atLeast(adjoint, n * n);
    Arrays.fill(adjoint, 0, n * n, 0);
    for (int i = 0; i < n; i++) {
      adjoint[i * n + i] = 1;
    }
    lu.solveTransposed(factors, n, adjoint, n);
    double scale = result.adjoints()[0] * (logarithm ? 1 : result.get(0));
    Operand a = operands.input(0);
    Rows.addScaled(scale, adjoint, 0, a.adjoints(), a.adjointOffset(), n * n);
  }
}
