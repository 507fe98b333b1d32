package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Pareto's distribution, by minimum and shape. */
public final class ParetoDistribution extends Univariate {

  public ParetoDistribution() {
    super("pareto", Domain.NUMBER, Parameter.positive("minimum"), Parameter.SHAPE);
  }

  @Override
  protected Domain cumulativeDomain() {
    return Domain.NON_NEGATIVE;
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return p[0];
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.ge(p[0]);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[1].log().minus(p[1].times(y.log().minus(p[0].log()))).minus(y.log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr excess = y.minus(p[0]).over(p[0]);
    Expr logRatio = Expr.select(excess.lt(ONE), excess.log1p(), y.log().minus(p[0].log()));
    return Tails.ofSurvival(p[1].times(logRatio).negate(), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] * Elementary.exp(-Elementary.log1p(-probability) / p[1]);
  }
}
