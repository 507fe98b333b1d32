package org.alea.distributions.series;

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
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.distributions.definition.Density;
import org.alea.math.linalg.Cholesky;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Rows;
import org.alea.math.special.Gamma;

/**
 * The Gaussian dynamic linear model, by Kalman's filter: column t of y is normal(F' x[t], V), x[t]
 * is normal(G x[t - 1], W), and x[0] is normal(m0, C0).
 */
public final class DynamicLinear {
  private final Code code;
  private final Checks checks;
  private final Tensor y;
  private final Tensor design;
  private final Tensor transition;
  private final Tensor observationNoise;
  private final Tensor stateNoise;
  private final Tensor mean;
  private final Tensor covariance;

  private DynamicLinear(Call call) {
    code = call.code();
    checks = Checks.of(call);
    y = finite("y", call.stored(0));
    design = finite("F", call.stored(1));
    transition = finite("G", call.stored(2));
    Expr states = checks.square("G", transition);
    checks.sameSize("the rows of F", design.dim(0), "the size of G", states);
    checks.sameSize("the columns of F", design.dim(1), "the rows of y", y.dim(0));
    observationNoise = covariance("V", asMatrix(call.stored(3)), y.dim(0));
    stateNoise = covariance("W", call.stored(4), states);
    mean = finite("m0", code.copyOf(call.tensor(5)));
    checks.sameSize("the size of m0", mean.dim(0), "that of G", states);
    covariance = code.copyOf(covariance("C0", call.stored(6), states));
  }

  public static void define(Definitions definitions) {
    Density.define(
        definitions,
        "gaussian_dlm_obs_lpdf",
        DynamicLinear::logDensity,
        "matrix, matrix, matrix, matrix|vector, matrix, vector, matrix");
  }

  private static Expr logDensity(Density density) {
    DynamicLinear filter = new DynamicLinear(density.call());
    return density
        .code()
        .sum(filter.y.dim(1), filter::step)
        .minus(density.summand(() -> filter.y.count().times(Gamma.LOG_SQRT_TWO_PI)));
  }

  private Tensor finite(String what, Tensor x) {
    checks.finite(what, x);
    return x;
  }

  private Tensor asMatrix(Tensor noise) {
    Expr size = noise.dim(0);
    return noise.rank() == 2
        ? noise
        : code.store(
            Matrices.matrix(size, size, (i, j) -> Expr.select(i.eq(j), noise.at(i), Expr.of(0))));
  }

  private Tensor covariance(String what, Tensor matrix, Expr size) {
    checks.symmetric(what, finite(what, matrix));
    checks.sameSize("the size of " + what, matrix.dim(0), "what F needs", size);
    // A semidefinite matrix turns definite once its diagonal grows by more than any rounding.
    Tensor raised =
        Matrices.matrix(
            size,
            size,
            (i, j) -> {
              Expr element = matrix.at(i, j).detach();
              return Expr.select(i.eq(j), element.times(1 + 1e-8).plus(Double.MIN_NORMAL), element);
            });
    String message = checks.subject(what) + " must be positive semidefinite";
    code.call("check_definite", () -> new DefiniteKernel(message))
        .numbers(size)
        .inputs(raised)
        .impure()
        .run();
    return matrix;
  }

  /** Moves the state on by one observation, and returns that one's log density less a constant. */
  private Expr step(Expr time) {
    Tensor predicted = code.store(Products.multiply(code, transition, mean));
    Tensor spread = code.store(sum(sandwich(transition, covariance), stateNoise));
    Tensor reading = Matrices.transpose(design);
    Tensor cross = code.store(Products.multiply(code, reading, spread));
    Tensor forecast = code.store(sum(Products.multiply(code, cross, design), observationNoise));
    Tensor factor =
        Factorizations.cholesky(checks, "the forecast's covariance", Matrices.symmetric(forecast));

    Tensor expected = Products.multiply(code, reading, predicted);
    Tensor error = Matrices.vector(y.dim(0), i -> y.at(i, time).minus(expected.at(i)));
    Tensor surprise = code.store(Factorizations.solveLower(checks, factor, error));
    Tensor gain = code.store(Matrices.transpose(Factorizations.solveLower(checks, factor, cross)));
    code.copy(mean, sum(predicted, Products.multiply(code, gain, surprise)));
    code.copy(covariance, sum(spread, Products.withOwnTranspose(code, gain).map(Expr::negate)));
    return Reductions.sumOfSquares(code, surprise)
        .times(-0.5)
        .minus(Factorizations.logDiagonal(code, factor));
  }

  /** Returns A B A', exactly symmetric. */
  private Tensor sandwich(Tensor a, Tensor b) {
    Tensor product = Products.multiply(code, Products.multiply(code, a, b), Matrices.transpose(a));
    return Products.symmetrize(code, product);
  }

  private static Tensor sum(Tensor a, Tensor b) {
    return Tensor.lazy(a.type(), a.dims(), index -> a.at(index).plus(b.at(index)));
  }

  /** Rejects a matrix that has no Cholesky factor. */
  private static final class DefiniteKernel implements Kernel {
    private final Cholesky cholesky = new Cholesky(new Product());
    private final String message;
    private double[] factor = {};

    DefiniteKernel(String message) {
      this.message = message;
    }

    @Override
    public void forward(Operands operands) {
      Operand matrix = operands.input(0);
      factor = Rows.atLeast(factor, matrix.length());
      if (!cholesky.factor(matrix.values(), matrix.offset(), operands.integer(0), factor)) {
        throw Failure.rejection(message);
      }
    }
  }
}
