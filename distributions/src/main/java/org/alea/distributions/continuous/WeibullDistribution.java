package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Weibull's distribution, by shape and scale. */
public final class WeibullDistribution extends Univariate {

  public WeibullDistribution() {
    super("weibull", Domain.NUMBER, Parameter.SHAPE, Parameter.SCALE);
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
    return y.ge(ZERO).and(y.lt(INFINITY));
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[0].minus(1)
        .weighting(y.log().minus(p[1].log()))
        .minus(Logarithms.scaledPower(y, p[1], p[0]))
        .plus(p[0].log())
        .minus(p[1].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofLogHazard(p[0].times(y.log().minus(p[1].log())), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[1] * Math.pow(-Elementary.log1p(-probability), 1 / p[0]);
  }
}
