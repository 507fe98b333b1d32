package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.math.random.Variates;

/** Bernoulli's distribution, by the probability of a 1. */
public final class BernoulliDistribution extends Univariate {

  public BernoulliDistribution() {
    super("bernoulli", Domain.BINARY, Parameter.PROBABILITY);
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return Expr.of(1);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return y.weighting(p[0].log()).plus(y.oneMinus().weighting(Logarithms.log1m(p[0])));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return upper ? p[0].log() : Logarithms.log1m(p[0]);
  }

  @Override
  public Expr cdf(Expr y, Expr... p) {
    return Expr.select(y.eq(Expr.of(0)), p[0].oneMinus(), y.gt(Expr.of(0)));
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Variates.uniform(random) < p[0] ? 1 : 0;
  }
}
