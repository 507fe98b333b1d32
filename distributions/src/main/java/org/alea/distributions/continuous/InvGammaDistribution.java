package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The inverse of a gamma variate, by shape and scale. */
public final class InvGammaDistribution extends Univariate {

  public InvGammaDistribution() {
    super("inv_gamma", Domain.NUMBER, Parameter.SHAPE, Parameter.SCALE);
  }

  @Override
  protected Domain cumulativeDomain() {
    return Domain.NON_NEGATIVE;
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.gt(ZERO);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return GammaDistribution.inverseFormula(y, p[0], p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(p[1].over(y), p[0], !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return p[1] / Variates.gamma(random, p[0]);
  }
}
