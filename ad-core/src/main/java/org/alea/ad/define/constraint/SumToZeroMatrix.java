package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/**
 * A matrix whose rows and columns each sum to zero: the vector's map down the columns and then
 * along the rows. In Stan's order, the first row and column that this gives come last.
 */
record SumToZeroMatrix() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(dims.get(0).minus(1), dims.get(1).minus(1));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    SumToZero.requireElements(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Expr rows = free.dim(0);
    Expr columns = free.dim(1);
    Tensor half = code.allocate("", Type.MATRIX, List.of(value.dim(0), columns));
    code.loop(
        columns,
        j ->
            SumToZero.expand(
                code, rows, i -> free.at(i, j), (i, z) -> code.set(half, z, place(i, rows), j)));
    code.loop(
        value.dim(0),
        i ->
            SumToZero.expand(
                code,
                columns,
                j -> half.at(i, j),
                (j, z) -> code.set(value, z, i, place(j, columns))));
    return Expr.of(0.0);
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    Expr rows = free.dim(0);
    Expr columns = free.dim(1);
    Tensor half = code.allocate("", Type.MATRIX, List.of(value.dim(0), columns));
    code.loop(
        value.dim(0),
        i ->
            SumToZero.project(
                code,
                columns,
                j -> value.at(i, place(j, columns)),
                (j, y) -> code.set(half, y, i, j)));
    code.loop(
        columns,
        j ->
            SumToZero.project(
                code, rows, i -> half.at(place(i, rows), j), (i, y) -> code.set(free, y, i, j)));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Code code = subject.code();
    String ofRow = "has row {} with sum {}, not 0";
    String ofColumn = "has column {} with sum {}, not 0";
    code.loop(
        value.dim(0),
        i -> subject.expectZeroSum(value.dim(1), j -> value.at(i, j), ofRow, i.plus(1)));
    code.loop(
        value.dim(1),
        j -> subject.expectZeroSum(value.dim(0), i -> value.at(i, j), ofColumn, j.plus(1)));
  }

  private static Expr place(Expr position, Expr last) {
    return Expr.select(position.eq(Expr.of(0)), last, position.minus(1));
  }
}
