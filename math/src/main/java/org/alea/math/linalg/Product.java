package org.alea.math.linalg;

import org.alea.math.simd.Columns;
import org.alea.math.simd.Factors;
import org.alea.math.simd.Simd;

/** Adds a matrix product to a matrix: {@code product.left(..).right(..).into(..).add(..)}. */
public final class Product {
  /** How many terms are summed at a time, which keeps a strip of the right factor in cache. */
  private static final int DEPTH = 128;

  private static final int WIDE = 256;
  private static final int FEW_ROWS = 8;

  private final Factors factors = new Factors();
  private Columns kernels = Simd.of(Simd.Mode.OFF).columns();
  private double[] a = {};
  private int aAt;
  private int aDown;
  private int aAcross;
  private double[] b = {};
  private int bAt;
  private int bDown;
  private double[] c = {};
  private int cAt;
  private int cDown;
  private double[] transposed = {};

  public Product() {}

  /** Runs on these kernels from now on, which changes the speed alone. */
  public void use(Columns columns) {
    kernels = columns;
  }

  /** The left factor, with the steps to its next row and next column; swap them to transpose. */
  public Product left(double[] values, int at, int down, int across) {
    a = values;
    aAt = at;
    aDown = down;
    aAcross = across;
    return this;
  }

  /** The right factor, with the step to its next row. */
  public Product right(double[] values, int at, int down) {
    b = values;
    bAt = at;
    bDown = down;
    return this;
  }

  /** The right factor, as the transpose of a matrix that has these rows and columns. */
  public Product rightTransposed(double[] values, int at, int rows, int columns) {
    transposed = Rows.atLeast(transposed, rows * columns);
    Rows.transpose(values, at, rows, columns, transposed);
    return right(transposed, 0, rows);
  }

  /** The destination, with the step to its next row. It must not overlap a factor. */
  public Product into(double[] values, int at, int down) {
    c = values;
    cAt = at;
    cDown = down;
    return this;
  }

  public void add(int rows, int inner, int columns) {
    accumulate(1, rows, inner, columns);
  }

  public void subtract(int rows, int inner, int columns) {
    accumulate(-1, rows, inner, columns);
  }

  private void accumulate(double sign, int rows, int inner, int columns) {
    if (rows == 0 || columns == 0) {
      return;
    }
    // A transposed matrix times a vector is that vector, as a row, times the matrix as it lies.
    boolean flipped = columns == 1 && cDown == 1 && aDown == 1 && aAcross != 1;
    factors.into(c, cAt, cDown, sign);
    // A matrix is read only once for a vector, and best in the order in which it lies.
    int most =
        flipped ? (rows < WIDE ? DEPTH : FEW_ROWS) : columns == 1 && aAcross == 1 ? inner : DEPTH;
    for (int k = 0; k < inner; k += most) {
      int depth = Math.min(most, inner - k);
      if (flipped) {
        factors.left(b, bAt + k * bDown, 0, bDown);
        factors.right(a, aAt + k * aAcross, aAcross);
        kernels.addProduct(factors, 1, depth, /* columns= */ rows);
      } else {
        factors.left(a, aAt + k * aAcross, aDown, aAcross);
        factors.right(b, bAt + k * bDown, bDown);
        kernels.addProduct(factors, rows, depth, columns);
      }
    }
  }
}
