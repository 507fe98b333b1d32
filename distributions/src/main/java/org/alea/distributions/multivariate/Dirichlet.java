package org.alea.distributions.multivariate;

import java.util.function.Supplier;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Batch;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;

/** Dirichlet's distribution of a simplex. */
public final class Dirichlet {
  private Dirichlet() {}

  public static void define(Definitions definitions) {
    Density.define(definitions, "dirichlet_lpdf", Dirichlet::logDensity, "vectors, vectors");
    definitions.add("dirichlet_rng", "vector(vector)", call -> draw(call, call.stored(0)));
  }

  /** Checks the stored concentrations, and draws a simplex. */
  static Tensor draw(Call call, Tensor alpha) {
    check(Checks.of(call), alpha);
    Tensor logs = call.code().copyOf(alpha.map(shape -> Draws.logGamma(call, shape)));
    return Reductions.softmax(call.code(), logs);
  }

  static void check(Checks checks, Tensor alpha) {
    checks.notEmpty("the vector of concentrations", alpha);
    checks.positiveFinite("the vector of concentrations", alpha);
  }

  /** Concentrations, with the logarithm of the constant that normalizes their density. */
  private record Prior(Tensor alpha, Expr logConstant) {}

  private static Expr logDensity(Density density) {
    Code code = density.code();
    Checks checks = density.checks();
    Tensor outcomes = density.call().tensor(0);
    Tensor concentrations = density.call().tensor(1);
    Expr size =
        checks.sameSize(
            "the size of the outcome",
            outcomes.dims().getLast(),
            "that of the concentrations",
            concentrations.dims().getLast());
    Batch batch = new Batch(density.call());
    var theta = batch.add(outcomes, 1);
    var priors = batch.derive(concentrations, alpha -> prior(density, alpha));
    return batch.sum(
        i -> {
          Tensor y = code.store(theta.apply(i));
          checks.simplex("the outcome", y);
          Prior prior = priors.apply(i);
          Tensor alpha = prior.alpha();
          return code.sum(size, k -> density.term(alpha.at(k).minus(1).weighting(y.at(k).log())))
              .plus(prior.logConstant());
        });
  }

  private static Prior prior(Density density, Tensor alpha) {
    check(density.checks(), alpha);
    Code code = density.code();
    Expr size = alpha.dim(0);
    Supplier<Expr> logConstant =
        () ->
            code.sum(size, k -> alpha.at(k))
                .logGamma()
                .minus(code.sum(size, k -> alpha.at(k).logGamma()));
    return new Prior(alpha, code.let(density.summand(logConstant, alpha)));
  }
}
