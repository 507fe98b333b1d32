package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** A lower-trapezoidal matrix, row by row, with the logarithms of its positive diagonal. */
record CholeskyFactor() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(rowStart(dims.get(0), dims.get(1)));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    code.require(
        dims.get(0).ge(dims.get(1)),
        name + " has {} rows and {} columns, but a Cholesky factor has no more columns than rows",
        dims.get(0),
        dims.get(1));
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Expr columns = value.dim(1);
    code.forEach(value.dims(), index -> code.set(value, Expr.of(0.0), index));
    code.loop(
        value.dim(0),
        i -> code.loop(i.min(columns), j -> code.set(value, free.at(place(i, j, columns)), i, j)));
    code.loop(columns, i -> code.set(value, free.at(place(i, i, columns)).exp(), i, i));
    return code.sum(columns, i -> free.at(place(i, i, columns)));
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    Expr columns = value.dim(1);
    code.loop(
        value.dim(0),
        i -> code.loop(i.min(columns), j -> code.set(free, value.at(i, j), place(i, j, columns))));
    code.loop(columns, i -> code.set(free, value.at(i, i).log(), place(i, i, columns)));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Code code = subject.code();
    Expr zero = Expr.of(0);
    code.loop(
        value.dim(1),
        j -> {
          String above = "is {}, but a Cholesky factor is 0 above its diagonal";
          code.loop(
              j, i -> subject.at(i, j).expect(value.at(i, j).eq(zero), above, value.at(i, j)));
          String diagonal = "is {}, but a Cholesky factor has a positive diagonal";
          subject.at(j, j).expect(value.at(j, j).gt(zero), diagonal, value.at(j, j));
        });
  }

  /** The coordinate of an element on or below the diagonal. */
  static Expr place(Expr row, Expr column, Expr columns) {
    return rowStart(row, columns).plus(column);
  }

  private static Expr rowStart(Expr row, Expr columns) {
    Expr triangular = row.min(columns);
    return Triangles.size(triangular).plus(row.minus(triangular).times(columns));
  }
}
