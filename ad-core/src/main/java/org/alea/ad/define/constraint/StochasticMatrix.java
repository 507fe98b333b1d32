package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Tolerance;
import org.alea.ad.ir.Expr;

/** A matrix of which each row, or each column, is a simplex. */
record StochasticMatrix(boolean byRow) implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(dims.get(0).minus(byRow ? 0 : 1), dims.get(1).minus(byRow ? 1 : 0));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    SumToZero.requireElements(code, name, List.of(dims.get(along())));
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    return code.sum(
        value.dim(1 - along()),
        line ->
            Simplex.expand(
                code,
                value.dim(along()),
                i -> free.at(index(line, i)),
                (i, x) -> code.set(value, x, index(line, i))));
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    code.loop(
        value.dim(1 - along()),
        line ->
            SumToZero.project(
                code,
                free.dim(along()),
                i -> value.at(index(line, i)).log(),
                (i, y) -> code.set(free, y, index(line, i))));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Code code = subject.code();
    Simplex.requireProbabilities(subject, value);
    String complaint = "has " + (byRow ? "row" : "column") + " {} with sum {}, not 1";
    code.loop(
        value.dim(1 - along()),
        line -> {
          Expr sum = code.sum(value.dim(along()), i -> value.at(index(line, i)));
          Expr near = Tolerance.near(sum, Expr.of(1));
          subject.expect(near, complaint, line.plus(1), sum);
        });
  }

  /** The dimension along which a simplex runs. */
  private int along() {
    return byRow ? 1 : 0;
  }

  private Expr[] index(Expr line, Expr position) {
    return byRow ? new Expr[] {line, position} : new Expr[] {position, line};
  }
}
