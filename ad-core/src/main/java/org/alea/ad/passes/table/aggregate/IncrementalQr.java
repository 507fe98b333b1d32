package org.alea.ad.passes.table.aggregate;

import java.util.List;
import java.util.stream.IntStream;

/** The R of a QR factorization, which takes the matrix one row at a time by Givens rotations. */
final class IncrementalQr {
  private final double[][] r;

  IncrementalQr(int columns) {
    r = new double[columns][columns];
  }

  /** Adds a row, and overwrites it. */
  void add(double[] row) {
    for (int j = 0; j < r.length; j++) {
      if (row[j] != 0) {
        double[] pivot = r[j];
        double length = Math.hypot(pivot[j], row[j]);
        double cos = pivot[j] / length;
        double sin = row[j] / length;
        for (int k = j; k < r.length; k++) {
          double above = pivot[k];
          pivot[k] = cos * above + sin * row[k];
          row[k] = cos * row[k] - sin * above;
        }
      }
    }
  }

  /** The rows that are not 0. They have the same cross products as all the rows added. */
  List<double[]> rows() {
    return IntStream.range(0, r.length).filter(j -> r[j][j] != 0).mapToObj(j -> r[j]).toList();
  }
}
