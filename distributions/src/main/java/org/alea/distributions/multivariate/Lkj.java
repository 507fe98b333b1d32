package org.alea.distributions.multivariate;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Special;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Factorizations;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Catalog;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.VectorizedCall;

/**
 * Lewandowski, Kurowicka and Joe's (2009) distribution of correlation matrices, whose density is
 * proportional to the determinant to the power of the shape less one.
 */
public final class Lkj {
  private static final String OUTCOME = "the outcome";

  private Lkj() {}

  public static void define(Definitions definitions) {
    Density.define(definitions, "lkj_corr_cholesky_lpdf", Lkj::ofFactor, "matrix, real");
    Density.define(definitions, "lkj_corr_lpdf", Lkj::ofCorrelations, "matrix, real");
    Density.define(definitions, "lkj_cov_lpdf", Lkj::ofCovariances, "matrix, vector, vector, real");
    definitions.add("lkj_corr_cholesky_rng", "matrix(int, real)", Lkj::drawFactor);
    definitions.add("lkj_corr_rng", "matrix(int, real)", Lkj::drawCorrelations);
  }

  private static Expr ofFactor(Density density) {
    Expr shape = shape(density.call());
    Tensor factor = Spread.CHOLESKY.factor(density.checks(), OUTCOME, density.call().tensor(0));
    Expr size = factor.dim(0);
    UnaryOperator<Expr> term =
        step -> {
          Expr i = step.plus(1);
          Expr power = size.minus(i).minus(1).plus(shape.minus(1).times(2));
          return density.term(power.times(factor.at(i, i).log()));
        };
    return density.code().sum(size.minus(1), term).plus(logConstant(density, size, shape));
  }

  private static Expr ofCorrelations(Density density) {
    Tensor matrix = density.call().stored(0);
    density.checks().unitDiagonal(OUTCOME, matrix);
    return logDensity(density, matrix);
  }

  /** With lognormal scales. As in Stan, which has deprecated it, there is no Jacobian. */
  private static Expr ofCovariances(Density density) {
    Call call = density.call();
    Code code = call.code();
    Tensor matrix = call.stored(0);
    Expr size = density.checks().square(OUTCOME, matrix);
    Tensor scales = code.store(Matrices.diagonal(matrix).map(Expr::sqrt));
    List<Value> arguments = List.of(scales, call.tensor(1), call.tensor(2));
    Call inner = new Call(code, call.name(), arguments, Type.REAL);
    Expr ofScales =
        new VectorizedCall(Catalog.get("lognormal"), density.form(), inner).write().scalar();
    Tensor correlations =
        Matrices.matrix(
            size, size, (i, j) -> matrix.at(i, j).over(scales.at(i).times(scales.at(j))));
    return ofScales.plus(logDensity(density, correlations));
  }

  private static Expr logDensity(Density density, Tensor correlations) {
    Expr shape = shape(density.call());
    Tensor factor = Spread.COVARIANCE.factor(density.checks(), OUTCOME, correlations);
    Supplier<Expr> kernel =
        () -> shape.minus(1).times(2).weighting(Factorizations.logDiagonal(density.code(), factor));
    return density
        .summand(kernel, correlations, Tensor.of(shape))
        .plus(logConstant(density, factor.dim(0), shape));
  }

  private static Expr logConstant(Density density, Expr size, Expr shape) {
    UnaryOperator<Expr> term =
        step -> {
          Expr half = step.plus(1).times(0.5);
          Expr start = shape.plus(size.minus(step).minus(2).times(0.5));
          return Special.logRising(start, half).minus(half.times(Math.log(Math.PI)));
        };
    return density.summand(() -> density.code().sum(size.minus(1), term), Tensor.of(shape));
  }

  private static Expr shape(Call call) {
    Expr shape = call.code().let(((Tensor) call.arguments().getLast()).scalar());
    Checks.of(call).positiveFinite("the shape", Tensor.of(shape));
    return shape;
  }

  /** The correlations of a Wishart variate of 2 shape + K - 1 degrees of freedom. */
  private static Tensor drawFactor(Call call) {
    Code code = call.code();
    Expr size = Checks.of(call).size("the size", call.scalar(0));
    Expr twice = shape(call).times(2);
    Tensor factor = Wishart.bartlett(call, size, i -> twice.plus(size.minus(i).minus(1)));
    code.loop(
        size,
        i -> {
          Tensor row = factor.part(i);
          Expr length = code.let(Reductions.sumOfSquares(code, row).sqrt());
          code.copy(row, row.map(element -> element.over(length)));
        });
    code.loop(size.min(Expr.of(1)), i -> code.set(factor, Expr.of(1.0), i, i));
    return factor;
  }

  private static Tensor drawCorrelations(Call call) {
    Code code = call.code();
    Tensor product = code.store(Products.withOwnTranspose(code, drawFactor(call)));
    return Matrices.matrix(
        product.dim(0),
        product.dim(1),
        (i, j) -> Expr.select(i.eq(j), Expr.of(1), product.at(i, j)));
  }
}
