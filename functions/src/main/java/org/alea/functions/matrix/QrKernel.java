package org.alea.functions.matrix;

import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.Qr;

/**
 * A = Q R. Its numbers are A's rows and columns, and how many columns of Q and rows of R to give.
 */
final class QrKernel extends MatrixKernel {
  private final Qr qr = new Qr();
  private final Matrix a = matrix();
  private final Matrix q = matrix();
  private final Matrix r = matrix();

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    int rows = operands.integer(0);
    int columns = operands.integer(1);
    qr.factor(values(a, operands.input(0), rows, columns));
    qr.writeQ(values(q, operands.output(0), rows, operands.integer(2)));
    qr.writeR(values(r, operands.output(1), operands.integer(3), columns));
  }

  @Override
  public void reverse(Operands operands) {
    int rows = operands.integer(0);
    int columns = operands.integer(1);
    qr.factor(values(a, operands.input(0), rows, columns));
    qr.addAdjoint(
        adjoints(q, operands.output(0), rows, operands.integer(2)),
        adjoints(r, operands.output(1), operands.integer(3), columns),
        adjoints(a, operands.input(0), rows, columns));
  }
}
