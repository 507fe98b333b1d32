package org.alea.distributions.continuous;

import static org.alea.math.special.Elementary.LOG_TWO;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Rayleigh's distribution. */
public final class RayleighDistribution extends Univariate {

  public RayleighDistribution() {
    super("rayleigh", Domain.NON_NEGATIVE, new Parameter("scale", Domain.POSITIVE));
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
    return y.times(p[0].inverse()).square().times(-0.5).plus(y.log()).minus(p[0].log().times(2));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.over(p[0]);
    return upper
        ? z.square().times(-0.5)
        : Tails.ofLogHazard(z.log().times(2).minus(LOG_TWO), false);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] * Math.sqrt(-2 * Elementary.log1p(-probability));
  }
}
