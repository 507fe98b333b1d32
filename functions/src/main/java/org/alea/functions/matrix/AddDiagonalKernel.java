package org.alea.functions.matrix;

import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Rows;

/** Copies a matrix, whose number is its columns, and adds a vector to the copy's diagonal. */
final class AddDiagonalKernel implements Kernel {
  @Override
  public void forward(Operands operands) {
    Operand matrix = operands.input(0);
    Operand added = operands.input(1);
    double[] sum = operands.output(0).values();
    int step = operands.integer(0) + 1;
    System.arraycopy(matrix.values(), matrix.offset(), sum, 0, matrix.length());
    for (int i = 0; i < added.length(); i++) {
      sum[i * step] += added.get(i);
    }
  }

  @Override
  public void reverse(Operands operands) {
    Operand matrix = operands.input(0);
    Operand added = operands.input(1);
    double[] sumBar = operands.output(0).adjoints();
    int step = operands.integer(0) + 1;
    if (matrix.isActive()) {
      Rows.add(sumBar, 0, matrix.adjoints(), matrix.adjointOffset(), matrix.length());
    }
    for (int i = 0; i < added.length(); i++) {
      added.addAdjoint(i, sumBar[i * step]);
    }
  }

  @Override
  public boolean needsValues() {
    return false;
  }
}
