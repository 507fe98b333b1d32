package org.alea.dsl;

import java.util.List;
import java.util.function.BiFunction;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;

/** A matrix of reals, indexed from 0. */
public final class Matrix extends Value {
  Matrix(Node node) {
    super(node);
  }

  /** Constants, given as rows of one length, which are copied. */
  public static Matrix of(double[][] rows) {
    int columns = rows.length == 0 ? 0 : rows[0].length;
    double[] values = new double[Math.multiplyExact(rows.length, columns)];
    for (int i = 0; i < rows.length; i++) {
      if (rows[i].length != columns) {
        throw Node.mistake(
            "row %d has %d elements, but row 0 has %d".formatted(i, rows[i].length, columns));
      }
      System.arraycopy(rows[i], 0, values, i * columns, columns);
    }
    return wrap("values", values, rows.length, columns);
  }

  static Matrix wrap(String name, double[] values, int rows, int columns) {
    List<Expr> dims = List.of(Expr.of(rows), Expr.of(columns));
    return new Matrix(
        Node.constant(Tensor.stored(Type.MATRIX, dims, Buffer.of(name, values), Expr.of(0))));
  }

  /** An element for each row and column, as two loops. The lambda runs once, now. */
  public static Matrix tabulate(Int rows, Int columns, BiFunction<Int, Int, Real> element) {
    Body body =
        Body.trace(v -> List.of(element.apply(new Int(v.get(0)), new Int(v.get(1))).node), 0, 0);
    return new Matrix(Containers.fill(Type.MATRIX, body, rows, columns));
  }

  public static Matrix tabulate(int rows, int columns, BiFunction<Int, Int, Real> element) {
    return tabulate(Int.of(rows), Int.of(columns), element);
  }

  public Int rows() {
    return Int.size(this, 0);
  }

  public Int columns() {
    return Int.size(this, 1);
  }

  public Real get(Int row, Int column) {
    return new Real(Containers.part(this, row, column));
  }

  public Real get(int row, int column) {
    return get(Int.of(row), Int.of(column));
  }

  public Vector row(Int row) {
    return new Vector(Containers.part(this, row));
  }

  public Vector row(int row) {
    return row(Int.of(row));
  }

  public Vector column(Int column) {
    return transpose().row(column);
  }

  public Vector column(int column) {
    return column(Int.of(column));
  }

  public Matrix plus(Matrix other) {
    return Library.matrix("add", this, other);
  }

  public Matrix minus(Matrix other) {
    return Library.matrix("subtract", this, other);
  }

  /** The matrix product. */
  public Matrix times(Matrix other) {
    return Library.matrix("multiply", this, other);
  }

  /** The product with a column. */
  public Vector times(Vector other) {
    return Library.vector("multiply", this, other);
  }

  public Matrix times(Real other) {
    return Library.matrix("multiply", this, other);
  }

  public Matrix times(double other) {
    return times(Real.of(other));
  }

  public Matrix transpose() {
    return Library.matrix("transpose", this);
  }

  /** The lower triangular factor. A matrix that is not positive definite rejects the point. */
  public Matrix cholesky() {
    return Library.matrix("cholesky_decompose", this);
  }

  /** The x for which this times x is the other. */
  public Vector solve(Vector other) {
    return Library.vector("mdivide_left", this, other);
  }

  /** The elements, column after column. */
  public Vector toVector() {
    return Library.vector("to_vector", this);
  }
}
