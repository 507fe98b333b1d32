package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Gumbel's distribution of maxima. */
public final class GumbelDistribution extends Univariate {

  public GumbelDistribution() {
    super("gumbel", Domain.NUMBER, Parameter.LOCATION, new Parameter("scale", Domain.POSITIVE));
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.isFinite();
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr w = p[0].minus(y).times(p[1].inverse());
    return w.minus(w.exp()).minus(p[1].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofLogHazard(p[0].minus(y).over(p[1]), !upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] - p[1] * Elementary.log(-Elementary.log(probability));
  }
}
