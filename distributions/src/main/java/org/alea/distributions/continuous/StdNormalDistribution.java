package org.alea.distributions.continuous;

import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Normal;

/** The normal distribution with mean 0 and standard deviation 1. */
public final class StdNormalDistribution extends Univariate {

  public StdNormalDistribution() {
    super("std_normal", Domain.NUMBER);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return y.square().times(-0.5).minus(LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.normal(y, upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return Normal.quantile(probability);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return random.nextGaussian();
  }
}
