package org.alea.ad.define.matrix;

import java.util.Arrays;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Rows;

/** C = A B. Its numbers are the rows of A, the columns of A, and the columns of B. */
final class ProductKernel implements Kernel {
  private final Product product = new Product();
  private double[] transposed = {};

  @Override
  public void forward(Operands operands) {
    product.use(operands.machine().columns());
    int rows = operands.integer(0);
    int inner = operands.integer(1);
    int columns = operands.integer(2);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] c = operands.output(0).values();
    Arrays.fill(c, 0, rows * columns, 0);
    product.left(a.values(), a.offset(), inner, 1).right(b.values(), b.offset(), columns);
    product.into(c, 0, columns).add(rows, inner, columns);
  }

  @Override
  public void reverse(Operands operands) {
    int rows = operands.integer(0);
    int inner = operands.integer(1);
    int columns = operands.integer(2);
    Operand a = operands.input(0);
    Operand b = operands.input(1);
    double[] cBar = operands.output(0).adjoints();
    if (a.isActive()) {
      transposed = Rows.atLeast(transposed, inner * columns);
      Rows.transpose(b.values(), b.offset(), inner, columns, transposed);
      product.left(cBar, 0, columns, 1).right(transposed, 0, inner);
      product.into(a.adjoints(), a.adjointOffset(), inner).add(rows, columns, inner);
    }
    if (b.isActive()) {
      product.left(a.values(), a.offset(), 1, inner).right(cBar, 0, columns);
      product.into(b.adjoints(), b.adjointOffset(), columns).add(inner, rows, columns);
    }
  }
}
