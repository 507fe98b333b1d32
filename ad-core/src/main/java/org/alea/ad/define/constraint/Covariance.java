package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/** A symmetric positive definite matrix, through its Cholesky factor. */
record Covariance() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(Triangles.size(dims.getFirst()));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    Triangles.requireSquare(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Expr size = value.dim(0);
    Tensor factor = code.allocate("", Type.MATRIX, value.dims());
    new CholeskyFactor().constrain(subject, free, factor);
    Triangles.timesTranspose(code, factor, value);
    Expr weighted =
        code.sum(size, k -> size.minus(k).plus(1).times(free.at(CholeskyFactor.place(k, k, size))));
    return weighted.plus(size.times(Math.log(2)));
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    new CholeskyFactor().unconstrain(subject, Triangles.factor(subject, value), free);
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Triangles.checkPositiveDefinite(subject, value);
  }
}
