package org.alea.functions.matrix;

import org.alea.ad.run.Failure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.Svd;

/** A = U diag(s) V'. Its numbers are the rows and the columns of A, and whether U or V is read. */
final class SvdKernel extends MatrixKernel {
  private final Svd svd = new Svd(product);
  private final Matrix a = matrix();
  private final Matrix u = matrix();
  private final Matrix v = matrix();
  private final Matrix uBar = matrix();
  private final Matrix vBar = matrix();
  private final Matrix uTurn = matrix();
  private final Matrix vTurn = matrix();
  private final Matrix middle = matrix();

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    bind(operands);
    if (!svd.decompose(a, u, operands.output(1).values(), v)) {
      throw Failure.rejection("a matrix must be finite to have singular values");
    }
    if (operands.isDifferentiated() && operands.integer(2) == 1) {
      Operand values = operands.output(1);
      separateTies(values.values(), values.length(), values.length() - 1, -1);
    }
  }

  private void bind(Operands operands) {
    int rows = operands.integer(0);
    int columns = operands.integer(1);
    values(a, operands.input(0), rows, columns);
    values(u, operands.output(0), rows, Math.min(rows, columns));
    values(v, operands.output(2), columns, Math.min(rows, columns));
  }

  /**
   * The adjoint is U M V' for the turns within the spans of U and V, plus what turns the longer
   * vectors out of theirs (Townsend, Differentiating the singular value decomposition, 2016).
   */
  @Override
  public void reverse(Operands operands) {
    bind(operands);
    Operand s = operands.output(1);
    uTurn.product(u.transposed(), adjoints(uBar, operands.output(0), u.rows(), s.length()));
    vTurn.product(v.transposed(), adjoints(vBar, operands.output(2), v.rows(), s.length()));
    setMiddle(s);
    outOfSpan(u, uBar, uTurn, s).addProduct(u, middle);
    adjoints(a, operands.input(0), u.rows(), v.rows()).addProduct(uBar, v.transposed());
    a.addProduct(u, outOfSpan(v, vBar, vTurn, s).transposed());
  }

  private void setMiddle(Operand s) {
    middle.zeros(s.length(), s.length());
    for (int i = 0; i < s.length(); i++) {
      for (int j = 0; j < s.length(); j++) {
        double ofU = uTurn.get(i, j) - uTurn.get(j, i);
        double ofV = vTurn.get(i, j) - vTurn.get(j, i);
        double turn =
            quotient(ofU + ofV, s.get(j) - s.get(i)) + quotient(ofU - ofV, s.get(j) + s.get(i));
        middle.set(i, j, i == j ? s.adjoints()[i] : turn / 2);
      }
    }
  }

  /** Replaces an adjoint by (I - X X') XBar / s, which is 0 where X is square. */
  private static Matrix outOfSpan(Matrix x, Matrix xBar, Matrix turn, Operand s) {
    xBar.subtractProduct(x, turn);
    for (int i = 0; i < x.rows(); i++) {
      for (int j = 0; j < x.columns(); j++) {
        xBar.set(i, j, x.rows() == x.columns() ? 0 : quotient(xBar.get(i, j), s.get(j)));
      }
    }
    return xBar;
  }
}
