package org.alea.distributions.multivariate;

import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Special;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;
import org.alea.distributions.formulas.Softmax;

/** Counts of classes, by their probabilities, their log odds, or Dirichlet's concentrations. */
public final class Multinomial {
  private static final String COUNTS = "array[] int, vector";
  private static final String GENERATOR = "array[] int(vector, int)";

  private Multinomial() {}

  public static void define(Definitions definitions) {
    Density.define(definitions, "multinomial_lpmf", Multinomial::ofProbabilities, COUNTS);
    Density.define(definitions, "multinomial_logit_lpmf", Multinomial::ofLogOdds, COUNTS);
    Density.define(definitions, "dirichlet_multinomial_lpmf", Multinomial::ofPrior, COUNTS);
    definitions.add("multinomial_rng", GENERATOR, call -> draw(call, probabilities(call, 0)));
    definitions.add(
        "multinomial_logit_rng",
        GENERATOR,
        call -> draw(call, Softmax.of(Checks.of(call), call.tensor(0)).weights()));
    definitions.add(
        "dirichlet_multinomial_rng",
        GENERATOR,
        call -> draw(call, Dirichlet.draw(call, call.stored(0))));
  }

  private static Tensor probabilities(Call call, int position) {
    Tensor theta = call.stored(position);
    Checks.of(call).simplex("the vector of probabilities", theta);
    return theta;
  }

  private static Expr ofProbabilities(Density density) {
    Tensor theta = probabilities(density.call(), 1);
    return sum(density, counts(density), (y, k) -> y.weighting(theta.at(k).log()));
  }

  private static Expr ofLogOdds(Density density) {
    Softmax softmax = Softmax.of(density.checks(), density.call().tensor(1));
    return sum(density, counts(density), (y, k) -> y.weighting(softmax.logProbability(k)));
  }

  private static Expr ofPrior(Density density) {
    Code code = density.code();
    Tensor alpha = density.call().stored(1);
    Dirichlet.check(density.checks(), alpha);
    Tensor counts = counts(density);
    Supplier<Expr> ofTotals =
        () ->
            Special.logRising(
                code.sum(alpha.dims(), alpha::at), code.sum(counts.dims(), counts::at));
    return sum(density, counts, (y, k) -> Special.logRising(alpha.at(k), y))
        .minus(density.summand(ofTotals, alpha, counts));
  }

  private static Tensor counts(Density density) {
    Tensor counts = density.call().stored(0);
    Expr classes = density.call().tensor(1).dim(0);
    density.checks().sameSize("the number of counts", counts.dim(0), "that of classes", classes);
    density.checks().nonNegative("the outcome", counts);
    return counts;
  }

  /** The log multinomial coefficient, plus a term of each count and its class. */
  private static Expr sum(Density density, Tensor counts, BinaryOperator<Expr> term) {
    Code code = density.code();
    Expr classes = counts.dim(0);
    Expr varying =
        density.summand(
            () -> code.sum(classes, k -> term.apply(counts.at(k), k)),
            counts,
            density.call().tensor(1));
    return varying.plus(density.summand(() -> logCoefficient(code, counts), counts));
  }

  /** As a product of binomial coefficients, which keeps its digits where one count is huge. */
  private static Expr logCoefficient(Code code, Tensor counts) {
    Register total = code.variable("", Expr.of(0.0));
    return code.sum(
        counts.dim(0),
        k -> {
          code.assign(total, total.plus(counts.at(k)));
          return Special.logChoose(total, counts.at(k));
        });
  }

  /** From the last class to the first, each takes a binomial share of the trials that are left. */
  private static Tensor draw(Call call, Tensor lazyWeights) {
    Code code = call.code();
    Register left = code.variable("", call.scalar(1));
    Checks.of(call).nonNegative("the number of trials", Tensor.of(left));
    Tensor weights = code.store(lazyWeights);
    Expr classes = weights.dim(0);
    Tensor shares = code.allocate("", Type.VECTOR, weights.dims());
    Register total = code.variable("", Expr.of(0.0));
    code.loop(
        classes,
        k -> {
          code.assign(total, total.plus(weights.at(k)));
          code.set(shares, weights.at(k).over(total.max(Expr.of(Double.MIN_VALUE))), k);
        });
    Tensor counts = code.allocate("", call.denseResult(), weights.dims());
    code.loop(
        classes,
        step -> {
          Expr k = classes.minus(1).minus(step);
          Expr count = Draws.binomial(call, left, shares.at(k));
          code.set(counts, count, k);
          code.assign(left, left.minus(count));
        });
    return counts;
  }
}
