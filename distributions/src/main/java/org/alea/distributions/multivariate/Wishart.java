package org.alea.distributions.multivariate;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Factorizations;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;
import org.alea.math.special.Elementary;

/**
 * Wishart's distribution of covariance matrices, or that of their inverses. The outcome and the
 * scale may be given as Cholesky factors.
 */
public final class Wishart {
  private static final String SCALE = "the scale matrix";

  private final boolean inverse;
  private final Spread spread;

  private Wishart(boolean inverse, Spread spread) {
    this.inverse = inverse;
    this.spread = spread;
  }

  public static void define(Definitions definitions) {
    for (Spread spread : List.of(Spread.COVARIANCE, Spread.CHOLESKY)) {
      for (boolean inverse : new boolean[] {false, true}) {
        Wishart wishart = new Wishart(inverse, spread);
        String name = (inverse ? "inv_wishart" : "wishart") + spread.suffix();
        Density.define(definitions, name + "_lpdf", wishart::logDensity, "matrix, real, matrix");
        definitions.add(name + "_rng", "matrix(real, matrix)", wishart::draw);
      }
    }
  }

  /** Bartlett's lower triangle: normals below the diagonal, and on it chi variates. */
  static Tensor bartlett(Call call, Expr size, UnaryOperator<Expr> degreesOfRow) {
    Code code = call.code();
    Tensor factor = code.copyOf(Matrices.matrix(size, size, (_, _) -> Expr.of(0.0)));
    code.loop(
        size,
        i -> {
          code.loop(i, j -> code.set(factor, Draws.normal(call), i, j));
          code.set(factor, Draws.chi(call, degreesOfRow.apply(i)), i, i);
        });
    return factor;
  }

  private Expr logDensity(Density density) {
    Call call = density.call();
    Code code = call.code();
    Checks checks = density.checks();
    Tensor outcome = spread.factor(checks, "the outcome", call.tensor(0));
    Tensor scale = spread.factor(checks, SCALE, call.tensor(2));
    Expr size =
        checks.sameSize("the size of the outcome", outcome.dim(0), "the scale's", scale.dim(0));
    Expr degrees = degrees(call, 1, size);

    Tensor below = inverse ? outcome : scale;
    Tensor above = inverse ? scale : outcome;
    Supplier<Expr> trace =
        () -> Reductions.sumOfSquares(code, Factorizations.solveLower(checks, below, above));
    UnaryOperator<Expr> diagonal =
        i -> {
          Expr logRatio = above.at(i, i).log().minus(below.at(i, i).log());
          Expr power = spread == Spread.CHOLESKY ? i.plus(1) : size.plus(1);
          return density.term(degrees.times(logRatio).minus(power.times(outcome.at(i, i).log())));
        };
    return code.sum(size, diagonal)
        .minus(density.summand(trace, call.tensor(0), call.tensor(2)).times(0.5))
        .plus(density.summand(() -> logConstant(code, size, degrees), Tensor.of(degrees)));
  }

  /** The multivariate gamma function and the powers of 2, with the Jacobian's for a factor. */
  private Expr logConstant(Code code, Expr size, Expr degrees) {
    Expr twos = Expr.of(spread == Spread.CHOLESKY ? 1.0 : 0.0).minus(degrees.times(0.5));
    return code.sum(
        size,
        i ->
            twos.times(Elementary.LOG_TWO)
                .minus(degrees.minus(i).times(0.5).logGamma())
                .minus(i.times(0.5 * Math.log(Math.PI))));
  }

  private static Expr degrees(Call call, int position, Expr size) {
    Expr degrees = call.code().let(call.scalar(position));
    call.code()
        .rejectUnless(
            degrees.gt(size.minus(1)).and(degrees.isFinite()),
            call.name() + ": the degrees of freedom is {}, but must be finite and above {}",
            degrees,
            size.minus(1));
    return degrees;
  }

  private Tensor draw(Call call) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    Tensor scale = spread.factor(checks, SCALE, call.tensor(1));
    Expr size = scale.dim(0);
    Expr degrees = degrees(call, 0, size);
    // With its rows in reverse order, B'B is the standard Wishart variate, and so has an inverse
    // whose factor is lower triangular.
    Tensor b = bartlett(call, size, i -> degrees.minus(inverse ? size.minus(i).minus(1) : i));
    Tensor standard = inverse ? Factorizations.solveLower(checks, b, Matrices.identity(size)) : b;
    Tensor factor = Products.multiply(code, scale, standard);
    return spread == Spread.CHOLESKY ? factor : Products.withOwnTranspose(code, factor);
  }
}
