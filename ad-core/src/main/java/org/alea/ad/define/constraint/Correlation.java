package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Special;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/**
 * A correlation matrix ({@code whole}) or its Cholesky factor, through the inverse hyperbolic
 * tangents of the canonical partial correlations (Lewandowski, Kurowicka and Joe, 2009).
 */
record Correlation(boolean whole) implements ElementMap {

  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(Triangles.size(dims.getFirst().minus(1)));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    Triangles.requireSquare(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Expr size = value.dim(0);
    Tensor factor = whole ? code.allocate("", Type.MATRIX, value.dims()) : value;
    Register logJacobian = code.variable("", Expr.of(0.0));
    code.loop(
        size,
        i -> {
          // What is left of the row's squared length, as a logarithm so that it cannot cancel.
          Register logRest = code.variable("", Expr.of(0.0));
          code.loop(
              i,
              j -> {
                Expr y = free.at(place(i, j, size));
                Expr logSlope = code.let(logSlope(y));
                code.set(factor, Special.tanh(y).times(logRest.times(0.5).exp()), i, j);
                Expr power = (whole ? size : i.plus(1)).minus(j).times(0.5);
                code.assign(logJacobian, logJacobian.plus(power.times(logSlope)));
                code.assign(logRest, logRest.plus(logSlope));
              });
          code.set(factor, logRest.times(0.5).exp(), i, i);
          code.loop(i.plus(1), size, j -> code.set(factor, Expr.of(0.0), i, j));
        });
    if (whole) {
      Triangles.timesTranspose(code, factor, value);
      code.loop(size, i -> code.set(value, Expr.of(1.0), i, i));
    }
    return logJacobian;
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    Expr size = value.dim(0);
    Tensor factor = whole ? Triangles.factor(subject, value) : value;
    code.loop(
        size,
        i -> {
          Register rest = code.variable("", Expr.of(1.0));
          code.loop(
              i,
              j -> {
                Expr z = factor.at(i, j).over(rest.sqrt());
                code.set(free, z.log1p().minus(z.negate().log1p()).times(0.5), place(i, j, size));
                code.assign(rest, rest.minus(factor.at(i, j).square()));
              });
        });
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Code code = subject.code();
    if (whole) {
      String complaint = "is {}, but the diagonal of a correlation matrix is {}";
      code.loop(
          value.dim(0), i -> subject.at(i, i).expectNear(value.at(i, i), Expr.of(1), complaint));
      Triangles.checkPositiveDefinite(subject, value);
    } else {
      new CholeskyFactor().check(subject, value);
      code.loop(value.dim(0), i -> new UnitVector().check(subject.at(i), value.part(i)));
    }
  }

  /** The coordinate of an element below the diagonal: by columns if whole, and else by rows. */
  private Expr place(Expr row, Expr column, Expr size) {
    return whole
        ? column.times(size).minus(Triangles.size(column.plus(1))).plus(row)
        : Triangles.size(row.minus(1)).plus(column);
  }

  /** {@code log(1 - tanh(y)^2)}. */
  private static Expr logSlope(Expr y) {
    Expr negative = y.abs().times(-2);
    return negative.minus(negative.log1pExp().minus(Math.log(2)).times(2));
  }
}
