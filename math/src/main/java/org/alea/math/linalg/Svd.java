package org.alea.math.linalg;

/**
 * The thin singular value decomposition A = U diag(s) V', by two-sided Jacobi rotations (Golub and
 * Van Loan, section 8.6) of a square matrix, to which a pivoted QR factorization reduces any other.
 *
 * <p>As with {@link SymmetricEigen}, the conventions give the vectors the signs that Stan gives.
 */
public final class Svd {
  private static final double PRECISION = 2 * Math.ulp(1.0);

  private final Qr qr = new Qr();
  private final Matrix work;

  /** The singular vectors so far, as rows. */
  private final Matrix left;

  private final Matrix right;
  private final Matrix factor;
  private int n;

  public Svd(Product product) {
    work = new Matrix(product);
    left = new Matrix(product);
    right = new Matrix(product);
    factor = new Matrix(product);
  }

  /**
   * Writes U, the singular values in descending order, and V.
   *
   * @return false if A is not finite
   */
  public boolean decompose(Matrix a, Matrix u, double[] singularValues, Matrix v) {
    double norm = a.norm();
    if (!Double.isFinite(norm)) {
      return false;
    }
    double scale = Math.scalb(1.0, Math.max(Math.getExponent(norm), Double.MIN_EXPONENT));
    n = Math.min(a.rows(), a.columns());
    if (a.rows() == a.columns()) {
      work.scaled(1 / scale, a);
      left.diagonal(n, 1);
      right.diagonal(n, 1);
    } else if (a.rows() > a.columns()) {
      reduce(a, scale, left, right);
      work.scaled(1, factor);
    } else {
      reduce(a.transposed(), scale, right, left);
      work.scaled(1, factor.transposed());
    }
    diagonalize();
    sort(singularValues, scale);
    u.assign(left.transposed());
    v.assign(right.transposed());
    return true;
  }

  /** Leaves R in {@code factor}, and starts the two sets of vectors from Q and the pivoting. */
  private void reduce(Matrix tall, double scale, Matrix longer, Matrix shorter) {
    int[] order = qr.factorPivoting(factor.scaled(1 / scale, tall));
    qr.writeQ(factor);
    longer.scaled(1, factor.transposed());
    qr.writeR(factor.zeros(n, n));
    shorter.zeros(n, n);
    for (int j = 0; j < n; j++) {
      shorter.set(j, order[j], 1);
    }
  }

  private void diagonalize() {
    double largest = 0;
    for (int i = 0; i < n; i++) {
      largest = Math.max(largest, Math.abs(work.get(i, i)));
    }
    boolean turned = true;
    while (turned) {
      turned = false;
      for (int p = 1; p < n; p++) {
        for (int q = 0; q < p; q++) {
          double off = Math.max(Math.abs(work.get(p, q)), Math.abs(work.get(q, p)));
          if (off > Math.max(Double.MIN_NORMAL, PRECISION * largest)) {
            clear(p, q);
            turned = true;
            largest = Math.max(largest, Math.abs(work.get(p, p)));
            largest = Math.max(largest, Math.abs(work.get(q, q)));
          }
        }
      }
    }
  }

  /** One rotation makes the block of p and q symmetric, and a pair then makes it diagonal. */
  private void clear(int p, int q) {
    double skew = work.get(q, p) - work.get(p, q);
    if (Math.abs(skew) >= Double.MIN_NORMAL) {
      double cotangent = (work.get(p, p) + work.get(q, q)) / skew;
      double sine = 1 / Math.sqrt(1 + cotangent * cotangent);
      rotateRows(work, p, q, cotangent * sine, sine);
      rotateRows(left, p, q, cotangent * sine, sine);
    }
    double off = work.get(p, q);
    if (Math.abs(off) >= Double.MIN_NORMAL) {
      double ratio = (work.get(p, p) - work.get(q, q)) / (2 * Math.abs(off));
      double root = Math.sqrt(ratio * ratio + 1);
      double tangent = Math.signum(off) / (ratio > 0 ? ratio + root : ratio - root);
      double cosine = 1 / Math.sqrt(tangent * tangent + 1);
      rotateRows(work, p, q, cosine, tangent * cosine);
      rotateRows(left, p, q, cosine, tangent * cosine);
      rotateRows(work.transposed(), p, q, cosine, tangent * cosine);
      rotateRows(right, p, q, cosine, tangent * cosine);
    }
    work.set(p, q, 0);
    work.set(q, p, 0);
  }

  private static void rotateRows(Matrix x, int p, int q, double cosine, double sine) {
    for (int j = 0; j < x.columns(); j++) {
      double first = x.get(p, j);
      double second = x.get(q, j);
      x.set(p, j, cosine * first + sine * second);
      x.set(q, j, cosine * second - sine * first);
    }
  }

  private void sort(double[] values, double scale) {
    for (int i = 0; i < n; i++) {
      values[i] = Math.abs(work.get(i, i)) * scale;
      Rows.scale(work.get(i, i) < 0 ? -1 : 1, left.values, i * left.down, left.columns());
    }
    for (int i = 0; i < n; i++) {
      int best = i;
      for (int j = i + 1; j < n; j++) {
        best = values[j] > values[best] ? j : best;
      }
      Rows.swap(values, i, best, 1);
      Rows.swap(left.values, i * left.down, best * left.down, left.columns());
      Rows.swap(right.values, i * right.down, best * right.down, right.columns());
    }
  }
}
