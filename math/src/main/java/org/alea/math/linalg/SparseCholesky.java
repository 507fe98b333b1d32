package org.alea.math.linalg;

import java.util.Arrays;
import org.alea.math.special.Elementary;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.sparse.csc.decomposition.chol.CholeskyUpLooking_DSCC;

/** EJML's factorization P = L L' of matrices with one pattern, and its adjoint. For one thread. */
public final class SparseCholesky {
  private final CholeskyUpLooking_DSCC decomposition = new CholeskyUpLooking_DSCC();
  private final DMatrixSparseCSC upper;
  private final int n;
  private final int[] starts;
  private final int[] rows;
  private final int[] columns;
  private final double[] factor;
  private final double[] inverseDiagonal;
  private final double[] adjoints;

  /** For each element of the upper triangle, the place of its mirror image in the factor. */
  private final int[] places;

  /**
   * Takes the upper triangle's pattern by columns.
   *
   * @param columnStarts where each column begins in {@code upperRows}, and where the last ends
   * @param upperRows ascending in each column, which ends with its diagonal
   */
  public SparseCholesky(int[] columnStarts, int[] upperRows) {
    n = columnStarts.length - 1;
    upper = new DMatrixSparseCSC(n, n, upperRows.length);
    upper.col_idx = columnStarts;
    upper.nz_rows = upperRows;
    upper.nz_length = upperRows.length;
    upper.indicesSorted = true;
    for (int j = 0; j < n; j++) {
      upper.nz_values[columnStarts[j + 1] - 1] = 1;
    }
    decomposition.decompose(upper);
    decomposition.setStructureLocked(true);
    DMatrixSparseCSC lower = decomposition.getL();
    starts = lower.col_idx;
    rows = lower.nz_rows;
    factor = lower.nz_values;
    inverseDiagonal = new double[n];
    adjoints = new double[starts[n]];
    places = new int[upperRows.length];
    columns = new int[starts[n]];
    for (int j = 0; j < n; j++) {
      Arrays.fill(columns, starts[j], starts[j + 1], j);
      for (int at = columnStarts[j]; at < columnStarts[j + 1]; at++) {
        places[at] = Arrays.binarySearch(rows, starts[upperRows[at]], starts[upperRows[at] + 1], j);
      }
    }
  }

  /** The factor's elements that are not zero. */
  public int size() {
    return starts[n];
  }

  /** The multiplications of one factorization. */
  public double operations() {
    double total = 0;
    for (int j = 0; j < n; j++) {
      total += 0.5 * Math.pow(starts[j + 1] - starts[j] - 1, 2);
    }
    return total;
  }

  /** Factors the matrix with these elements, and returns log det L; NaN if it is not definite. */
  public double factor(double[] elements) {
    upper.nz_values = elements;
    Arrays.fill(adjoints, 0);
    if (!decomposition.decompose(upper)) {
      return Double.NaN;
    }
    double logarithm = 0;
    double product = 1;
    for (int j = 0; j < n; j++) {
      inverseDiagonal[j] = 1 / factor[starts[j]];
      product *= factor[starts[j]];
      if (!(product > 1e-140 && product < 1e140)) {
        logarithm += Elementary.log(product);
        product = 1;
      }
    }
    return logarithm + Elementary.log(product);
  }

  /** Replaces b by the solution of L x = b. */
  public void solve(double[] b) {
    for (int j = 0; j < n; j++) {
      double x = b[j] * inverseDiagonal[j];
      b[j] = x;
      for (int at = starts[j] + 1; at < starts[j + 1]; at++) {
        b[rows[at]] -= factor[at] * x;
      }
    }
  }

  /** Replaces b by the solution of L' x = b. */
  public void solveTransposed(double[] b) {
    for (int j = n - 1; j >= 0; j--) {
      double rest = b[j];
      for (int at = starts[j] + 1; at < starts[j + 1]; at++) {
        rest -= factor[at] * b[rows[at]];
      }
      b[j] = rest * inverseDiagonal[j];
    }
  }

  /** Replaces x by L' x. */
  public void multiplyTransposed(double[] x) {
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int at = starts[j]; at < starts[j + 1]; at++) {
        sum += factor[at] * x[rows[at]];
      }
      x[j] = sum;
    }
  }

  /** Subtracts a b' from the adjoint of L, which is zero after {@link #factor}. */
  public void subtractFromAdjoint(double[] a, double[] b) {
    for (int at = 0; at < adjoints.length; at++) {
      adjoints[at] -= a[rows[at]] * b[columns[at]];
    }
  }

  /** Writes the adjoints of the matrix's elements, given that of L and that of log det L. */
  public void pullBack(double ofLogarithm, double[] ofElements) {
    for (int j = n - 1; j >= 0; j--) {
      int first = starts[j];
      int end = starts[j + 1];
      for (int at = first + 1; at < end; at++) {
        undoUpdate(at, end);
      }
      double diagonal = adjoints[first] + ofLogarithm * inverseDiagonal[j];
      for (int at = first + 1; at < end; at++) {
        adjoints[at] *= inverseDiagonal[j];
        diagonal -= adjoints[at] * factor[at];
      }
      adjoints[first] = 0.5 * diagonal * inverseDiagonal[j];
    }
    for (int at = 0; at < places.length; at++) {
      ofElements[at] = adjoints[places[at]];
    }
  }

  /**
   * The adjoint of P[i, k] -= L[i, j] L[k, j] for i from k on, where L[k, j] is at {@code from}.
   */
  private void undoUpdate(int from, int end) {
    double pivot = factor[from];
    double sum = 0;
    int place = starts[rows[from]];
    if (starts[rows[from] + 1] - place == end - from) {
      // Both columns have the same rows, as in a dense block.
      for (int at = from; at < end; at++) {
        double adjoint = adjoints[at + place - from];
        adjoints[at] -= adjoint * pivot;
        sum += adjoint * factor[at];
      }
      adjoints[from] -= sum;
      return;
    }
    for (int at = from; at < end; at++) {
      while (rows[place] != rows[at]) {
        place++;
      }
      double adjoint = adjoints[place++];
      adjoints[at] -= adjoint * pivot;
      sum += adjoint * factor[at];
    }
    adjoints[from] -= sum;
  }
}
