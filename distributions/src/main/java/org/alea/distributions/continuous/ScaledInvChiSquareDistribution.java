package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The degrees of freedom times the squared scale, over a chi-square variate. */
public final class ScaledInvChiSquareDistribution extends Univariate {

  public ScaledInvChiSquareDistribution() {
    super("scaled_inv_chi_square", Domain.NUMBER, Parameter.DEGREES, Parameter.SCALE);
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
    Expr shape = p[0].times(0.5);
    return GammaDistribution.inverseFormula(y, shape, shape.times(p[1].square()));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr shape = p[0].times(0.5);
    return Tails.gamma(shape.times(p[1].square()).over(y), shape, !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return 0.5 * p[0] * p[1] * p[1] / Variates.gamma(random, 0.5 * p[0]);
  }
}
