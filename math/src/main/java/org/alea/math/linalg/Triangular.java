package org.alea.math.linalg;

/** Solves T X = B in place, for a triangle of an n by n matrix and an n by m matrix B. */
public final class Triangular {
  private static final int PANEL = 4;

  private final Product product;
  private double[] t = {};
  private int at;
  private int n;
  private int down;
  private int across;

  public Triangular(Product product) {
    this.product = product;
  }

  /** Chooses the matrix. */
  public Triangular of(double[] values, int start, int size) {
    t = values;
    at = start;
    n = size;
    down = size;
    across = 1;
    return this;
  }

  /** Chooses the transpose of a matrix. */
  public Triangular ofTranspose(double[] values, int start, int size) {
    of(values, start, size);
    down = 1;
    across = size;
    return this;
  }

  /** Solves with the lower triangle; with {@code unit}, the diagonal counts as ones. */
  public void solveLower(double[] x, int m, boolean unit) {
    for (int first = 0; first < n; first += PANEL) {
      int end = Math.min(n, first + PANEL);
      product.left(t, at + first * down, down, across).right(x, 0, m).into(x, first * m, m);
      product.subtract(end - first, first, m);
      for (int i = first; i < end; i++) {
        finishRow(x, m, i, first, i, unit);
      }
    }
  }

  /** Solves with the upper triangle; with {@code unit}, the diagonal counts as ones. */
  public void solveUpper(double[] x, int m, boolean unit) {
    for (int end = n; end > 0; end -= PANEL) {
      int first = Math.max(0, end - PANEL);
      product.left(t, at + first * down + end * across, down, across);
      product.right(x, end * m, m).into(x, first * m, m).subtract(end - first, n - end, m);
      for (int i = end - 1; i >= first; i--) {
        finishRow(x, m, i, i + 1, end, unit);
      }
    }
  }

  private void finishRow(double[] x, int m, int i, int from, int until, boolean unit) {
    if (m == 1) {
      for (int k = from; k < until; k++) {
        x[i] -= t[at + i * down + k * across] * x[k];
      }
    } else {
      product.left(t, at + i * down + from * across, down, across).right(x, from * m, m);
      product.into(x, i * m, m).subtract(1, until - from, m);
    }
    if (!unit) {
      double diagonal = t[at + i * n + i];
      for (int j = 0; j < m; j++) {
        x[i * m + j] /= diagonal;
      }
    }
  }
}
