package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** A direction. Its coordinates get a standard normal density, which makes their length proper. */
record UnitVector() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return dims;
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    SumToZero.requireElements(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Expr squares = code.sum(free.dim(0), i -> free.at(i).square());
    subject.expect(
        squares.gt(Expr.of(0)).and(squares.isFinite()),
        "has no direction: its unconstrained length is {}",
        squares.sqrt());
    Expr length = code.let(squares.sqrt());
    code.copy(value, free.map(y -> y.over(length)));
    return squares.times(-0.5);
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    subject.code().copy(free, value);
  }

  @Override
  public void check(Subject subject, Tensor value) {
    subject.expectNear(
        subject.code().sum(value.dim(0), i -> value.at(i).square()),
        Expr.of(1),
        "is not a unit vector: its squares sum to {}, not {}");
  }
}
