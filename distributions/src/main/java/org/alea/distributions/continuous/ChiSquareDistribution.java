package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The chi-square distribution. */
public final class ChiSquareDistribution extends Univariate {

  public ChiSquareDistribution() {
    super("chi_square", Domain.NON_NEGATIVE, Parameter.DEGREES);
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.lt(INFINITY);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return GammaDistribution.formula(y, p[0].times(0.5), Expr.of(0.5));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(y.times(0.5), p[0].times(0.5), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return 2 * Variates.gamma(random, 0.5 * p[0]);
  }
}
