package org.alea.math.linalg;

/**
 * Moves across the diagonal of an n by n matrix. Four rows go together, so that each visit to a
 * column's far-apart elements serves four neighbours.
 */
public final class Mirror {
  private Mirror() {}

  /** Writes the transpose of a lower triangle to the upper triangle of {@code upper}. */
  public static void up(double[] lower, int at, int n, double[] upper) {
    for (int i = 0; i + 4 <= n; i += 4) {
      for (int j = 0, row = at + i * n, column = i; j < i; j++, column += n) {
        upper[column] = lower[row + j];
        upper[column + 1] = lower[row + n + j];
        upper[column + 2] = lower[row + 2 * n + j];
        upper[column + 3] = lower[row + 3 * n + j];
      }
    }
    for (int i = 0; i < n; i++) {
      for (int j = edge(i, n); j <= i; j++) {
        upper[j * n + i] = lower[at + i * n + j];
      }
    }
  }

  /** Writes the transpose of an upper triangle to the lower triangle of {@code lower}. */
  static void down(double[] upper, int n, double[] lower) {
    for (int i = 0; i + 4 <= n; i += 4) {
      for (int j = 0, row = i * n, column = i; j < i; j++, column += n) {
        lower[row + j] = upper[column];
        lower[row + n + j] = upper[column + 1];
        lower[row + 2 * n + j] = upper[column + 2];
        lower[row + 3 * n + j] = upper[column + 3];
      }
    }
    for (int i = 0; i < n; i++) {
      for (int j = edge(i, n); j <= i; j++) {
        lower[i * n + j] = upper[j * n + i];
      }
    }
  }

  /** The sum of the distances between mirrored elements, which is 0 for a symmetric matrix. */
  public static double asymmetry(double[] a, int at, int n) {
    double sum = 0;
    for (int i = 0; i + 4 <= n; i += 4) {
      for (int j = 0, row = at + i * n, column = at + i; j < i; j++, column += n) {
        double first = Math.abs(a[column] - a[row + j]);
        double second = Math.abs(a[column + 1] - a[row + n + j]);
        double third = Math.abs(a[column + 2] - a[row + 2 * n + j]);
        double fourth = Math.abs(a[column + 3] - a[row + 3 * n + j]);
        sum += first + second + (third + fourth);
      }
    }
    for (int i = 0; i < n; i++) {
      for (int j = edge(i, n); j < i; j++) {
        sum += Math.abs(a[at + j * n + i] - a[at + i * n + j]);
      }
    }
    return sum;
  }

  /** The first column of a row that the groups of four leave out. */
  private static int edge(int row, int n) {
    return row < (n & -4) ? row & -4 : 0;
  }
}
