package org.alea.distributions.regression;

import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Batch;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.NormalIntervals;
import org.alea.distributions.formulas.Tails;

/** The class is the interval between cut points into which a location plus noise falls. */
public final class Ordinal {
  private static final String CUTS = "vector|array[] vector";

  private Ordinal() {}

  /** The distribution of the noise. */
  private enum Link {
    LOGISTIC,
    PROBIT
  }

  public static void define(Definitions definitions) {
    Density.define(
        definitions,
        "ordered_logistic_lpmf",
        density -> sum(density, Link.LOGISTIC, density.call().tensor(1)),
        "int, real, vector",
        "array[] int, vector, " + CUTS);
    Density.define(
        definitions,
        "ordered_probit_lpmf",
        density -> sum(density, Link.PROBIT, density.call().tensor(1)),
        "int, real, vector",
        "array[] int, real|vector, " + CUTS);
    Density.define(
        definitions,
        "ordered_logistic_glm_lpmf",
        Ordinal::ofPredictors,
        "ints, matrix|row_vector, vector, vector");
    definitions.add(
        "ordered_logistic_rng",
        "int(real, vector)",
        call -> draw(call, Logarithms.logit(Draws.uniform(call))));
    definitions.add(
        "ordered_probit_rng", "int(real, vector)", call -> draw(call, Draws.normal(call)));
  }

  private static Expr ofPredictors(Density density) {
    Call call = density.call();
    Tensor locations = GeneralizedLinear.product(call, call.tensor(1), call.tensor(2));
    List<Value> arguments = List.of(call.tensor(0), locations, call.tensor(3));
    return call.code()
        .innerFactor("ordered_logistic", arguments, () -> sum(density, Link.LOGISTIC, locations));
  }

  private static Expr sum(Density density, Link link, Tensor locations) {
    Code code = density.code();
    Checks checks = density.checks();
    Tensor allCuts = (Tensor) density.call().arguments().getLast();
    Expr count = allCuts.dims().getLast();
    Batch batch = new Batch(density.call());
    var y = batch.add(density.call().tensor(0), 0);
    var location = batch.add(locations, 0);
    var cuts = batch.derive(allCuts, row -> checked(checks, row));
    return batch.sum(
        i -> {
          Expr chosen = Categorical.classOf(checks, y.apply(i), count.plus(1));
          Expr eta = code.let(location.apply(i).scalar());
          checks.finiteInTerm("the location", Tensor.of(eta));
          Tensor row = cuts.apply(i);
          return code.choose(
              count.gt(Expr.of(0)),
              () -> density.term(logProbability(link, chosen, eta, row)),
              () -> Expr.of(0.0));
        });
  }

  private static Tensor checked(Checks checks, Tensor cuts) {
    checks.ordered("the vector of cut points", cuts);
    return cuts;
  }

  /** For a zero-based class, and at least one cut point. */
  private static Expr logProbability(Link link, Expr chosen, Expr eta, Tensor cuts) {
    Expr count = cuts.dim(0);
    Expr below = cuts.at(chosen.minus(1).max(Expr.of(0)));
    Expr above = cuts.at(chosen.min(count.minus(1)));
    Expr low = Expr.select(chosen.gt(Expr.of(0)), below, Expr.of(Double.NEGATIVE_INFINITY));
    Expr high = Expr.select(chosen.lt(count), above, Expr.of(Double.POSITIVE_INFINITY));
    return switch (link) {
      case PROBIT -> NormalIntervals.logMass(eta, low, high);
      // F(b) - F(a) = F(b) F(-a) (1 - exp(a - b)), a product in which nothing cancels.
      case LOGISTIC ->
          Tails.complement(low.minus(high))
              .minus(eta.minus(high).log1pExp())
              .minus(low.minus(eta).log1pExp());
    };
  }

  private static Tensor draw(Call call, Expr noise) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    Expr location = code.let(call.scalar(0));
    checks.finite("the location", Tensor.of(location));
    Tensor cuts = checked(checks, call.stored(1));
    return Tensor.of(
        code.fold(
            cuts.dim(0),
            Expr.of(1),
            (chosen, k) -> chosen.plus(cuts.at(k).minus(location).lt(noise))));
  }
}
