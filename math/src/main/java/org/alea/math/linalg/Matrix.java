package org.alea.math.linalg;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable handle on a row-major matrix, for formulas with many products. It points at a caller's
 * array or at memory of its own, and allocates only when that must grow.
 */
public final class Matrix {
  double[] values = {};
  int at;
  int down;
  int across;

  private final Product product;
  private double[] own = {};
  private int rows;
  private int columns;
  private @Nullable Matrix transpose;

  public Matrix(Product product) {
    this.product = product;
  }

  /** Points at a part of an array. */
  public Matrix over(double[] array, int start, int rowCount, int columnCount) {
    values = array;
    at = start;
    rows = rowCount;
    columns = columnCount;
    down = columnCount;
    across = 1;
    return this;
  }

  /** Becomes zeros, in its own memory. */
  public Matrix zeros(int rowCount, int columnCount) {
    own = Rows.atLeast(own, rowCount * columnCount);
    Arrays.fill(own, 0, rowCount * columnCount, 0);
    return over(own, 0, rowCount, columnCount);
  }

  /** Becomes a multiple of the identity, in its own memory. */
  public Matrix diagonal(int size, double value) {
    zeros(size, size);
    for (int i = 0; i < size; i++) {
      set(i, i, value);
    }
    return this;
  }

  /** Becomes a multiple of another matrix, in its own memory. */
  public Matrix scaled(double factor, Matrix other) {
    return zeros(other.rows, other.columns).add(factor, other);
  }

  /** Becomes the product of two others, in its own memory. */
  public Matrix product(Matrix a, Matrix b) {
    return zeros(a.rows, b.columns).addProduct(a, b);
  }

  /** A view of the transpose, for reading, which holds until this handle is pointed elsewhere. */
  public Matrix transposed() {
    if (transpose == null) {
      transpose = new Matrix(product);
    }
    transpose.over(values, at, columns, rows);
    transpose.down = across;
    transpose.across = down;
    return transpose;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public double get(int row, int column) {
    return values[at + row * down + column * across];
  }

  public void set(int row, int column, double value) {
    values[at + row * down + column * across] = value;
  }

  /** Overwrites the elements with those of a matrix of the same shape. */
  public Matrix assign(Matrix other) {
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        set(i, j, other.get(i, j));
      }
    }
    return this;
  }

  public Matrix add(double factor, Matrix other) {
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        set(i, j, get(i, j) + factor * other.get(i, j));
      }
    }
    return this;
  }

  public Matrix addProduct(Matrix a, Matrix b) {
    prepare(a, b).add(rows, a.columns, columns);
    return this;
  }

  public Matrix subtractProduct(Matrix a, Matrix b) {
    prepare(a, b).subtract(rows, a.columns, columns);
    return this;
  }

  private Product prepare(Matrix a, Matrix b) {
    product.left(a.values, a.at, a.down, a.across).into(values, at, down);
    return b.across == 1
        ? product.right(b.values, b.at, b.down)
        : product.rightTransposed(b.values, b.at, /* rows= */ b.columns, /* columns= */ b.rows);
  }

  /** The largest sum of the absolute values in a row, or NaN. */
  double norm() {
    double largest = 0;
    for (int i = 0; i < rows; i++) {
      double sum = 0;
      for (int j = 0; j < columns; j++) {
        sum += Math.abs(get(i, j));
      }
      largest = Math.max(largest, sum);
    }
    return largest;
  }
}
