package org.alea.ad.define.matrix;

import java.util.Arrays;
import java.util.Objects;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Rows;
import org.jspecify.annotations.Nullable;

/** C = A B. Its numbers are the rows of A, the columns of A, and the columns of B. */
final class ProductKernel implements Kernel {
  private @Nullable SharedProduct shared;
  private double[] transposed = {};

  @Override
  public void forward(Operands operands) {
    SharedProduct product = shared == null ? new SharedProduct(operands.machine()) : shared;
    shared = product;
    int rows = operands.integer(0);
    int inner = operands.integer(1);
    int columns = operands.integer(2);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] c = operands.output(0).values();
    Arrays.fill(c, 0, rows * columns, 0);
    product.left(a.values(), a.offset(), inner, 1).right(b.values(), b.offset());
    product.into(c, 0).add(rows, inner, columns);
  }

  @Override
  public void reverse(Operands operands) {
    int rows = operands.integer(0);
    int inner = operands.integer(1);
    int columns = operands.integer(2);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] cBar = operands.output(0).adjoints();
    Operand c = operands.output(0);
    if (!Double.isFinite(Rows.dot(c.values(), c.offset(), c.values(), c.offset(), c.length()))) {
      reverseWhereRead(a, b, cBar, inner, columns);
      return;
    }
    SharedProduct product = Objects.requireNonNull(shared);
    if (a.isActive()) {
      transposed = Rows.atLeast(transposed, inner * columns);
      Rows.transpose(b.values(), b.offset(), inner, columns, transposed);
      product.left(cBar, 0, columns, 1).right(transposed, 0);
      product.into(a.adjoints(), a.adjointOffset()).add(rows, columns, inner);
    }
    if (b.isActive()) {
      product.left(a.values(), a.offset(), 1, inner).right(cBar, 0);
      product.into(b.adjoints(), b.adjointOffset()).add(inner, rows, columns);
    }
  }

  /** An element that nothing reads has the adjoint 0, which stops a NaN or infinite factor. */
  private static void reverseWhereRead(
      Operand a, Operand b, double[] cBar, int inner, int columns) {
    for (int i = 0; i * inner < a.length(); i++) {
      for (int j = 0; j < columns; j++) {
        double adjoint = cBar[i * columns + j];
        for (int k = 0; k < inner && adjoint != 0; k++) {
          a.addAdjoint(i * inner + k, adjoint * b.get(k * columns + j));
          b.addAdjoint(k * columns + j, adjoint * a.get(i * inner + k));
        }
      }
    }
  }
}
