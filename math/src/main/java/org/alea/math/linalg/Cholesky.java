package org.alea.math.linalg;

import java.util.Arrays;

/**
 * The factorization A = L L', and its adjoint. Both work on U = L', a few rows at a time, so that
 * nearly all the arithmetic is matrix products.
 */
public final class Cholesky {
  private static final int PANEL = 4;

  private final Product product;
  private double[] work = {};

  public Cholesky(Product product) {
    this.product = product;
  }

  /**
   * Writes L to the start of {@code factor}, reading the lower triangle of A.
   *
   * @return false if A is not positive definite
   */
  public boolean factor(double[] a, int at, int n, double[] factor) {
    return factor(transposedTriangle(a, at, n), n, factor);
  }

  /** The same for an A that is exactly symmetric, and so is its own transpose. */
  public boolean factorSymmetric(double[] a, int at, int n, double[] factor) {
    work = Rows.atLeast(work, n * n);
    System.arraycopy(a, at, work, 0, n * n);
    return factor(work, n, factor);
  }

  private boolean factor(double[] u, int n, double[] factor) {
    for (int first = 0; first < n; first += PANEL) {
      int end = Math.min(n, first + PANEL);
      product.left(u, first, 1, n).right(u, first, n).into(u, first * n + first, n);
      product.subtract(end - first, first, n - first);
      for (int j = first; j < end; j++) {
        int diagonal = j * n + j;
        product.left(u, first * n + j, 1, n).right(u, first * n + j, n).into(u, diagonal, n);
        product.subtract(1, j - first, n - j);
        if (!(u[diagonal] > 0)) {
          return false;
        }
        u[diagonal] = Math.sqrt(u[diagonal]);
        Rows.scale(1 / u[diagonal], u, diagonal + 1, n - j - 1);
      }
    }
    Arrays.fill(factor, 0, n * n, 0);
    Mirror.down(u, n, factor);
    return true;
  }

  /** Adds to the lower triangle of A's adjoint, given L and the adjoint of L. */
  public void addAdjoint(double[] l, int at, int n, double[] lBar, double[] aBar, int aBarAt) {
    double[] g = transposedTriangle(lBar, 0, n);
    solveSymmetric(l, at, n, g);
    for (int i = 0; i < n; i++) {
      Rows.add(g, i * n, aBar, aBarAt + i * n, i);
      aBar[aBarAt + i * n + i] += 0.5 * g[i * n + i];
    }
  }

  /** Writes the inverse of L L' to the start of {@code inverse}. */
  public void invert(double[] l, int at, int n, double[] inverse) {
    Arrays.fill(inverse, 0, n * n, 0);
    for (int i = 0; i < n; i++) {
      inverse[i * n + i] = 1 / l[at + i * n + i];
    }
    solveSymmetric(l, at, n, inverse);
  }

  private double[] transposedTriangle(double[] lower, int at, int n) {
    work = Rows.atLeast(work, n * n);
    Mirror.up(lower, at, n, work);
    return work;
  }

  /** Replaces an upper triangle T by the symmetric G for which U G has that upper triangle. */
  private void solveSymmetric(double[] l, int at, int n, double[] g) {
    for (int end = n; end > 0; end -= PANEL) {
      int first = Math.max(0, end - PANEL);
      int rest = n - end;
      product.left(l, at + end * n + first, 1, n);
      product.right(g, end * n + end, n).into(g, first * n + end, n);
      product.subtract(end - first, rest, rest);
      for (int j = end - 1; j >= first; j--) {
        product.left(l, at + (j + 1) * n + j, 1, n).right(g, (j + 1) * n + end, n);
        product.into(g, j * n + end, n).subtract(1, end - j - 1, rest);
        divideAndMirror(1 / l[at + j * n + j], n, g, j, end, n);
      }
      product.left(l, at + end * n + first, 1, n);
      product.right(g, end * n + first, n).into(g, first * n + first, n);
      product.subtract(end - first, rest, end - first);
      for (int j = end - 1; j >= first; j--) {
        substitute(l, at, n, g, j, end, j + 1, end);
        substitute(l, at, n, g, j, end, j, j + 1);
      }
    }
  }

  /** Finishes some columns of row j from the panel's later rows, and mirrors them. */
  private static void substitute(
      double[] l, int at, int n, double[] g, int j, int panelEnd, int from, int until) {
    for (int i = from; i < until; i++) {
      for (int m = j + 1; m < panelEnd; m++) {
        g[j * n + i] -= l[at + m * n + j] * g[m * n + i];
      }
    }
    divideAndMirror(1 / l[at + j * n + j], n, g, j, from, until);
  }

  private static void divideAndMirror(
      double inverse, int n, double[] g, int j, int from, int until) {
    for (int i = from; i < until; i++) {
      double value = g[j * n + i] * inverse;
      g[j * n + i] = value;
      g[i * n + j] = value;
    }
  }
}
