package org.alea.distributions.multivariate;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.distributions.definition.Batch;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;
import org.alea.distributions.formulas.GammaFunctions;
import org.alea.distributions.formulas.Logarithms;
import org.alea.math.special.Gamma;

/** The multivariate normal and Student's t, whose densities fall with the Mahalanobis distance. */
public final class Elliptical {
  private static final String LOCATION = "vector|row_vector";
  private static final String LOCATIONS = "array[] vector|array[] row_vector";

  private Elliptical() {}

  public static void define(Definitions definitions) {
    for (Spread spread : Spread.values()) {
      String name = "multi_normal" + spread.suffix() + "_lpdf";
      Density.define(definitions, name, d -> normal(d, spread), "vectors, vectors, matrix");
    }
    for (Spread spread : List.of(Spread.COVARIANCE, Spread.CHOLESKY)) {
      String suffix = spread.suffix();
      Density.define(
          definitions,
          "multi_student_t" + suffix + "_lpdf",
          density -> student(density, spread),
          "vectors, real, vectors, matrix");
      Density.define(
          definitions,
          "multi_gp" + suffix + "_lpdf",
          density -> processes(density, spread),
          "matrix, matrix, vector");
      defineGenerator(definitions, "multi_normal" + suffix + "_rng", "", spread);
      defineGenerator(definitions, "multi_student_t" + suffix + "_rng", "real, ", spread);
    }
  }

  private static void defineGenerator(
      Definitions definitions, String name, String degrees, Spread spread) {
    Overload.Body body = call -> draw(call, spread);
    definitions.add(name, "vector(" + degrees + LOCATION + ", matrix)", body);
    definitions.add(name, "array[] vector(" + degrees + LOCATIONS + ", matrix)", body);
  }

  private static Expr normal(Density density, Spread spread) {
    Call call = density.call();
    Tensor matrix = call.tensor(2);
    Tensor factor;
    if (spread == Spread.CHOLESKY && call.tensor(0).rank() == 1 && call.tensor(1).rank() == 1) {
      // Here alone Stan does not look above the diagonal, where programs may leave anything.
      factor = call.stored(2);
      density.checks().square("the Cholesky factor", factor);
      density.checks().positive("the diagonal of the Cholesky factor", Matrices.diagonal(factor));
    } else {
      factor = spread.factor(density.checks(), matrix);
    }
    Whitening whitening = new Whitening(call.code(), factor, spread == Spread.PRECISION);
    Expr constant = logConstant(density, whitening, matrix);
    return sum(density, whitening, call.tensor(1), distance -> distance.times(-0.5).plus(constant));
  }

  /** In terms that tend one by one to the normal's as the degrees of freedom grow. */
  private static Expr student(Density density, Spread spread) {
    Call call = density.call();
    Code code = call.code();
    Expr degrees = degrees(call, 1);
    Whitening whitening =
        new Whitening(code, spread.factor(density.checks(), call.tensor(3)), false);
    Expr size = whitening.size();
    Expr ratio = GammaFunctions.logRisingOverPower(degrees.times(0.5), size.times(0.5));
    Expr constant =
        code.let(logConstant(density, whitening, call.tensor(3)).plus(density.term(ratio)));
    return sum(
        density,
        whitening,
        call.tensor(2),
        distance -> {
          Expr logarithm = distance.times(degrees.inverse()).log1p();
          Expr twice =
              Logarithms.compounded(distance, degrees, logarithm).plus(size.times(logarithm));
          return constant.minus(twice.times(0.5));
        });
  }

  /** Independent normal rows of mean 0, whose covariance is a kernel matrix over their weight. */
  private static Expr processes(Density density, Spread spread) {
    Call call = density.call();
    Checks checks = density.checks();
    Tensor y = call.stored(0);
    Tensor weights = call.stored(2);
    Whitening whitening = new Whitening(call.code(), spread.factor(checks, call.tensor(1)), false);
    checks.sameSize("the columns of the outcome", y.dim(1), "the matrix's size", whitening.size());
    checks.finite("the outcome", y);
    checks.positiveFinite("the vector of weights", weights);
    Expr constant = logConstant(density, whitening, call.tensor(1));
    Batch batch = new Batch(call);
    var weight = batch.add(weights, 0);
    return whitening.sum(
        checks,
        batch,
        batch.add(y, 1),
        (row, distance) -> {
          Expr w = weight.apply(row).scalar();
          Expr gain = w.log().times(y.dim(1).times(0.5));
          return density.term(distance.times(w).times(-0.5).plus(gain).plus(constant));
        });
  }

  private static Expr logConstant(Density density, Whitening whitening, Tensor matrix) {
    Expr ofSize = density.summand(() -> whitening.size().times(-Gamma.LOG_SQRT_TWO_PI));
    return ofSize.minus(density.summand(whitening::logScale, matrix));
  }

  private static Expr degrees(Call call, int position) {
    Expr degrees = call.code().let(call.scalar(position));
    Checks.of(call).positiveFinite("the degrees of freedom", Tensor.of(degrees));
    return degrees;
  }

  /** Sums a function of each outcome's squared distance from its location. */
  private static Expr sum(
      Density density, Whitening whitening, Tensor locations, UnaryOperator<Expr> term) {
    Code code = density.code();
    Checks checks = density.checks();
    Tensor outcomes = density.call().tensor(0);
    Expr size = whitening.size();
    checks.sameSize("the size of the outcome", outcomes.dims().getLast(), "the matrix's", size);
    checks.sameSize("the size of the location", locations.dims().getLast(), "the matrix's", size);
    Batch batch = new Batch(density.call());
    var y = batch.add(outcomes, 1);
    var mu = batch.add(locations, 1);
    BinaryOperator<Expr> residual =
        (row, k) -> {
          Expr outcome = code.let(y.apply(row).at(k));
          Expr location = code.let(mu.apply(row).at(k));
          checks.number("the outcome", Tensor.of(outcome));
          checks.finiteInTerm("the location", Tensor.of(location));
          return outcome.minus(location);
        };
    // An infinite outcome is infinitely far, but substitution makes it inf - inf.
    boolean finite =
        outcomes.isStatic()
            && outcomes.flat(new Index(Expr.of(0), outcomes.count())).isFinite().is(1);
    return whitening.sum(
        checks,
        batch,
        row -> Matrices.vector(size, k -> residual.apply(row, k)),
        (_, distance) -> density.term(term.apply(finite ? distance : infiniteIfLost(distance))));
  }

  private static Expr infiniteIfLost(Expr distance) {
    return Expr.select(distance.isNumber(), distance, Expr.of(Double.POSITIVE_INFINITY));
  }

  /** The arguments are the degrees of freedom if there are three, the locations and the matrix. */
  private static Tensor draw(Call call, Spread spread) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    int first = call.arguments().size() - 2;
    Expr degrees = first == 0 ? null : degrees(call, 0);
    Tensor locations = call.stored(first);
    Tensor factor = spread.factor(checks, call.tensor(first + 1));
    Expr size = factor.dim(0);
    checks.sameSize("the size of the location", locations.dims().getLast(), "the matrix's", size);
    checks.finite("the location", locations);
    Tensor result = code.allocate("", call.denseResult(), locations.dims());
    code.forEach(
        locations.dims().subList(0, locations.rank() - 1),
        row -> {
          Tensor z = code.copyOf(Matrices.vector(size, _ -> Draws.normal(call)));
          Expr scale =
              degrees == null
                  ? Expr.of(1.0)
                  : code.let(degrees.sqrt().over(Draws.chi(call, degrees)));
          code.loop(
              size,
              i -> {
                Expr noise = code.sum(i.plus(1), j -> factor.at(i, j).times(z.at(j)));
                code.set(result.part(row), locations.part(row).at(i).plus(scale.times(noise)), i);
              });
        });
    return result;
  }
}
