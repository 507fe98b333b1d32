package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** The exponential distribution, by its rate. */
public final class ExponentialDistribution extends Univariate {

  public ExponentialDistribution() {
    super("exponential", Domain.NON_NEGATIVE, Parameter.positive("rate"));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[0].log().minus(p[0].times(y));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofSurvival(p[0].times(y).negate(), upper);
  }

  @Override
  public Expr cdf(Expr y, Expr... p) {
    return Expr.select(y.eq(ZERO), p[0].times(y), super.cdf(y, p));
  }

  @Override
  public double quantile(double probability, double[] p) {
    return -Elementary.log1p(-probability) / p[0];
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return random.nextExponential() / p[0];
  }
}
