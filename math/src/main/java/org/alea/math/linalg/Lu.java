package org.alea.math.linalg;

/**
 * The factorization P A = L U with partial pivoting. It lies in one array of {@link #length}
 * numbers, so that a caller can keep it: L and U together, then the row swapped in at each step.
 */
public final class Lu {
  private final Triangular triangular;

  public Lu(Product product) {
    this.triangular = new Triangular(product);
  }

  public static int length(int n) {
    return n * n + n;
  }

  /** Writes the factorization to the start of {@code lu}. A singular matrix gets a zero pivot. */
  public static void factor(double[] a, int at, int n, double[] lu) {
    System.arraycopy(a, at, lu, 0, n * n);
    for (int k = 0; k < n; k++) {
      int best = k;
      for (int i = k + 1; i < n; i++) {
        best = Math.abs(lu[i * n + k]) > Math.abs(lu[best * n + k]) ? i : best;
      }
      lu[n * n + k] = best;
      Rows.swap(lu, k * n, best * n, n);
      double pivot = lu[k * n + k];
      for (int i = k + 1; i < n && pivot != 0; i++) {
        lu[i * n + k] /= pivot;
        Rows.addScaled(-lu[i * n + k], lu, k * n + k + 1, lu, i * n + k + 1, n - k - 1);
      }
    }
  }

  /** The k-th of the n numbers whose product is the determinant. */
  public static double signedPivot(double[] lu, int n, int k) {
    return (int) lu[n * n + k] == k ? lu[k * n + k] : -lu[k * n + k];
  }

  /** Replaces an n by m matrix B by the solution of A X = B. */
  public void solve(double[] lu, int n, double[] x, int m) {
    for (int k = 0; k < n; k++) {
      Rows.swap(x, k * m, ((int) lu[n * n + k]) * m, m);
    }
    triangular.of(lu, 0, n).solveLower(x, m, true);
    triangular.solveUpper(x, m, false);
  }

  /** Replaces an n by m matrix B by the solution of A' X = B. */
  public void solveTransposed(double[] lu, int n, double[] x, int m) {
    triangular.ofTranspose(lu, 0, n).solveLower(x, m, false);
    triangular.solveUpper(x, m, true);
    for (int k = n - 1; k >= 0; k--) {
      Rows.swap(x, k * m, ((int) lu[n * n + k]) * m, m);
    }
  }
}
