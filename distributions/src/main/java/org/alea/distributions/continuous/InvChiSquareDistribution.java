package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The inverse of a chi-square variate. */
public final class InvChiSquareDistribution extends Univariate {

  public InvChiSquareDistribution() {
    super("inv_chi_square", Domain.NUMBER, Parameter.DEGREES);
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
    return GammaDistribution.inverseFormula(y, p[0].times(0.5), Expr.of(0.5));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(Expr.of(0.5).over(y), p[0].times(0.5), !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return 0.5 / Variates.gamma(random, 0.5 * p[0]);
  }
}
