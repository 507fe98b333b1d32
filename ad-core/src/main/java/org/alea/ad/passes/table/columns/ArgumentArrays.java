package org.alea.ad.passes.table.columns;

import java.util.Arrays;

/** One thread's arrays for calling an operation, one for each number of operands. */
final class ArgumentArrays {
  private double[][] arrays = {};

  double[] of(int count) {
    if (count >= arrays.length) {
      arrays = new double[count + 1][];
      Arrays.setAll(arrays, double[]::new);
    }
    return arrays[count];
  }
}
