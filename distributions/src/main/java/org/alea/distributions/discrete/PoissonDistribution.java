package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.GammaFunctions;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;

/** Poisson's distribution, by its rate. */
public final class PoissonDistribution extends Univariate {

  public PoissonDistribution() {
    super("poisson", Domain.COUNT, new Parameter("rate", Domain.NON_NEGATIVE));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return formula(y, p[0], p[0].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(p[0], y.plus(1.0), !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.poisson(random, p[0]);
  }

  /** The log probability, given both the rate and its logarithm. */
  static Expr formula(Expr y, Expr rate, Expr logRate) {
    // The cap turns an infinite rate's inf - inf into -inf, and unlike a selection keeps the sum
    // apart.
    Expr natural =
        y.weighting(logRate.min(Expr.of(1e290))).minus(rate).minus(GammaFunctions.logFactorial(y));
    return Expr.select(SaddlePoint.applies(y, rate), SaddlePoint.logPoisson(y, rate), natural);
  }
}
