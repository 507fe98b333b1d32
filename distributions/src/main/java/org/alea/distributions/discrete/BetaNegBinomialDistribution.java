package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.TwoBetas;
import org.alea.math.random.Counts;
import org.alea.math.random.Variates;

/** The failures before a number of successes, whose probability is a beta variate. */
public final class BetaNegBinomialDistribution extends Univariate {

  public BetaNegBinomialDistribution() {
    super(
        "beta_neg_binomial",
        Domain.COUNT,
        Parameter.positive("number of successes"),
        Parameter.positive("first shape"),
        Parameter.positive("second shape"));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return TwoBetas.logOverlap(p[0], y.plus(1.0), p[1], p[2])
        .minus(p[0].plus(y).log())
        .minus(Logarithms.logShare(p[2].plus(y), p[0].plus(p[1])));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return TwoBetas.tail(p[1], p[2], p[0], y.plus(1.0), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.negativeBinomial(random, p[0], Variates.betaLogOdds(random, p[2], p[1]));
  }
}
