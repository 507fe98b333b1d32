package org.alea.math.linalg;

import java.util.Arrays;

/**
 * The factorization A = Q R by Householder reflections (Golub and Van Loan, section 5.2), and its
 * adjoint. Every array here holds columns, one after another.
 */
public final class Qr {
  private int m;
  private int n;
  private int steps;

  /** The columns of A, which turn into those of R. */
  private double[] reduced = {};

  /** The unit normal of each reflection. */
  private double[] normals = {};

  /** Each row's factor, which makes the diagonal of R positive or leaves it as it comes. */
  private double[] signs = {};

  private double[] basis = {};
  private double[] reducedBar = {};
  private double[] normalsBar = {};
  private double[] basisBar = {};
  private int[] order = {};

  public Qr() {}

  /** Factors A so that the diagonal of R is not negative. */
  public void factor(Matrix a) {
    load(a);
    for (int k = 0; k < steps; k++) {
      eliminate(k);
      signs[k] = reduced[k * m + k] < 0 ? -1 : 1;
    }
  }

  /** Factors A with its columns reordered, the longest remainder first, and returns the order. */
  int[] factorPivoting(Matrix a) {
    load(a);
    order = order.length < n ? new int[n] : order;
    for (int j = 0; j < n; j++) {
      order[j] = j;
    }
    for (int k = 0; k < steps; k++) {
      int best = longestColumn(k);
      Rows.swap(reduced, k * m, best * m, m);
      int chosen = order[best];
      order[best] = order[k];
      order[k] = chosen;
      eliminate(k);
      signs[k] = 1;
    }
    return order;
  }

  private int longestColumn(int k) {
    int best = k;
    double longest = 0;
    for (int j = k; j < n; j++) {
      double square = Rows.dot(reduced, j * m + k, reduced, j * m + k, m - k);
      if (square > longest) {
        longest = square;
        best = j;
      }
    }
    return best;
  }

  private void load(Matrix a) {
    m = a.rows();
    n = a.columns();
    steps = Math.min(m, n);
    reduced = Rows.atLeast(reduced, m * n);
    normals = Rows.atLeast(normals, m * steps);
    signs = Rows.atLeast(signs, m);
    Arrays.fill(signs, 1);
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        reduced[j * m + i] = a.get(i, j);
      }
    }
  }

  /** Clears column k below the diagonal. A column of zeros gets the normal 0, and no reflection. */
  private void eliminate(int k) {
    int at = k * m + k;
    double length = Rows.length(reduced, at, m - k);
    double kept = reduced[at] >= 0 ? -length : length;
    System.arraycopy(reduced, at, normals, at, m - k);
    normals[at] -= kept;
    Rows.scale(length == 0 ? 0 : 1 / Rows.length(normals, at, m - k), normals, at, m - k);
    reduced[at] = kept + 0.0;
    Arrays.fill(reduced, at + 1, k * m + m, 0);
    for (int j = k + 1; j < n; j++) {
      reflect(k, reduced, j);
    }
  }

  /** Applies reflection k to a column, and returns the column's part along the normal. */
  private double reflect(int k, double[] columns, int j) {
    double along = Rows.dot(normals, k * m + k, columns, j * m + k, m - k);
    Rows.addScaled(-2 * along, normals, k * m + k, columns, j * m + k, m - k);
    return along;
  }

  /** Writes as many leading columns of Q as the matrix has. */
  public void writeQ(Matrix q) {
    formBasis(q.columns());
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < q.columns(); j++) {
        q.set(i, j, signs[j] * basis[j * m + i] + 0.0);
      }
    }
  }

  /** Writes as many leading rows of R as the matrix has. */
  public void writeR(Matrix r) {
    for (int i = 0; i < r.rows(); i++) {
      for (int j = 0; j < n; j++) {
        r.set(i, j, j < i ? 0 : signs[i] * reduced[j * m + i] + 0.0);
      }
    }
  }

  private void formBasis(int columns) {
    basis = Rows.zeros(basis, m * columns);
    for (int j = 0; j < columns; j++) {
      basis[j * m + j] = 1;
      for (int k = Math.min(j, steps - 1); k >= 0; k--) {
        reflect(k, basis, j);
      }
    }
  }

  /**
   * Adds to A's adjoint, given those of some leading columns of Q and rows of R. It undoes the
   * reflections one by one, which uses up the factorization and holds for every shape, also for the
   * columns of Q that A's span does not decide.
   */
  public void addAdjoint(Matrix qBar, Matrix rBar, Matrix aBar) {
    normalsBar = Rows.zeros(normalsBar, m * steps);
    pullBackQ(qBar);
    reducedBar = Rows.zeros(reducedBar, m * n);
    for (int i = 0; i < rBar.rows(); i++) {
      for (int j = i; j < n; j++) {
        reducedBar[j * m + i] = signs[i] * rBar.get(i, j);
      }
    }
    for (int k = steps - 1; k >= 0; k--) {
      double kept = reduced[k * m + k];
      for (int j = k; j < n; j++) {
        undo(k, reduced, reducedBar, j);
      }
      pullBackNormal(k, kept);
    }
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        aBar.set(i, j, aBar.get(i, j) + reducedBar[j * m + i]);
      }
    }
  }

  private void pullBackQ(Matrix qBar) {
    formBasis(qBar.columns());
    basisBar = Rows.atLeast(basisBar, m * qBar.columns());
    for (int j = 0; j < qBar.columns(); j++) {
      for (int i = 0; i < m; i++) {
        basisBar[j * m + i] = signs[j] * qBar.get(i, j);
      }
      for (int k = 0; k <= Math.min(j, steps - 1); k++) {
        undo(k, basis, basisBar, j);
      }
    }
  }

  /** Steps a column y = x - 2 u (u'x) and its adjoint back to x, and adds to u's adjoint. */
  private void undo(int k, double[] columns, double[] adjoints, int j) {
    int normal = k * m + k;
    double along = -reflect(k, columns, j);
    Rows.addScaled(-2 * along, adjoints, j * m + k, normalsBar, normal, m - k);
    double alongBar = reflect(k, adjoints, j);
    Rows.addScaled(-2 * alongBar, columns, j * m + k, normalsBar, normal, m - k);
  }

  /** The normal is u = v / |v|, where v = x - kept e₁ and |kept| = |x|. */
  private void pullBackNormal(int k, double kept) {
    if (kept == 0) {
      return;
    }
    int at = k * m + k;
    double inverseLength = normals[at] / (reduced[at] - kept);
    double along = Rows.dot(normals, at, normalsBar, at, m - k);
    Rows.addScaled(-along, normals, at, normalsBar, at, m - k);
    Rows.addScaled(inverseLength, normalsBar, at, reducedBar, at, m - k);
    Rows.addScaled(-inverseLength * normalsBar[at] / kept, reduced, at, reducedBar, at, m - k);
  }
}
