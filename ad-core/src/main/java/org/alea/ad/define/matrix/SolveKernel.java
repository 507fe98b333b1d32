package org.alea.ad.define.matrix;

import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.linalg.Cholesky;
import org.alea.math.linalg.Lu;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Rows;
import org.alea.math.linalg.Triangular;

/** Solves A X = B. Its numbers are the rows and the columns of B. */
final class SolveKernel implements Kernel {
  /** What is known of A. */
  enum Form {
    GENERAL,
    POSITIVE_DEFINITE,
    /** Only the lower triangle is read. */
    LOWER
  }

  private static final int STRIP = 4;

  private final Product product = new Product();
  private final Triangular triangular = new Triangular(product);
  private final Cholesky cholesky = new Cholesky(product);
  private final Lu lu = new Lu(product);
  private final Form form;
  private final String subject;
  private double[] factors = {};
  private double[] transposed = {};

  SolveKernel(Form form, String subject) {
    this.form = form;
    this.subject = subject;
  }

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    int n = operands.integer(0);
    int m = operands.integer(1);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] x = operands.output(0).values();
    System.arraycopy(b.values(), b.offset(), x, 0, n * m);
    if (form == Form.LOWER) {
      triangular.of(a.values(), a.offset(), n).solveLower(x, m, false);
      return;
    }
    factors = Rows.atLeast(factors, Lu.length(n));
    if (form == Form.GENERAL) {
      Lu.factor(a.values(), a.offset(), n, factors);
      lu.solve(factors, n, x, m);
    } else {
      CholeskyKernel.factor(cholesky, subject, a, n, factors);
      solveByCholesky(n, x, m);
    }
    if (operands.isDifferentiated()) {
      operands.machine().stack().push(factors, 0, Lu.length(n));
    }
  }

  private void solveByCholesky(int n, double[] x, int m) {
    triangular.of(factors, 0, n).solveLower(x, m, false);
    triangular.ofTranspose(factors, 0, n).solveUpper(x, m, false);
  }

  /** B's adjoint is Y, the solution of A' Y = (X's adjoint), and A's is -Y X'. */
  @Override
  public void reverse(Operands operands) {
    int n = operands.integer(0);
    int m = operands.integer(1);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] y = operands.output(0).adjoints();
    if (form == Form.LOWER) {
      triangular.ofTranspose(a.values(), a.offset(), n).solveUpper(y, m, false);
    } else {
      Stack stack = operands.machine().stack();
      factors = Rows.atLeast(factors, Lu.length(n));
      System.arraycopy(stack.values(), stack.release(Lu.length(n)), factors, 0, Lu.length(n));
      if (form == Form.GENERAL) {
        lu.solveTransposed(factors, n, y, m);
      } else {
        solveByCholesky(n, y, m);
      }
    }
    if (b.isActive()) {
      Rows.addScaled(1, y, 0, b.adjoints(), b.adjointOffset(), n * m);
    }
    if (a.isActive()) {
      Operand x = operands.output(0);
      transposed = Rows.atLeast(transposed, n * m);
      Rows.transpose(x.values(), x.offset(), n, m, transposed);
      subtractOuterProduct(y, x, n, m, a.adjoints(), a.adjointOffset());
    }
  }

  private void subtractOuterProduct(double[] y, Operand x, int n, int m, double[] aBar, int at) {
    if (form != Form.LOWER) {
      product.left(y, 0, m, 1).right(transposed, 0, n).into(aBar, at, n).subtract(n, m, n);
      return;
    }
    // Whole strips go to the blocked product, and the ragged edge is done element by element.
    for (int first = 0; first < n; first += STRIP) {
      int end = Math.min(n, first + STRIP);
      product.left(y, first * m, m, 1).right(transposed, 0, n).into(aBar, at + first * n, n);
      product.subtract(end - first, m, first);
      for (int i = first; i < end; i++) {
        for (int j = first; j <= i; j++) {
          aBar[at + i * n + j] -= Rows.dot(y, i * m, x.values(), x.offset() + j * m, m);
        }
      }
    }
  }
}
