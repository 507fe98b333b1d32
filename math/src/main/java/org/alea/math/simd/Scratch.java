package org.alea.math.simd;

/** A thread's spare columns, for the kernels that take several passes. */
final class Scratch {
  private static final ThreadLocal<double[][]> COLUMNS =
      ThreadLocal.withInitial(() -> new double[3][0]);

  private Scratch() {}

  /** Returns three padded columns of at least n elements. */
  static double[][] columns(int n) {
    double[][] columns = COLUMNS.get();
    if (columns[0].length < n) {
      for (int i = 0; i < columns.length; i++) {
        columns[i] = new double[Math.ceilDiv(n, 256) * 256];
      }
    }
    return columns;
  }
}
