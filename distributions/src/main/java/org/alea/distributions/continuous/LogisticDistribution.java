package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** The logistic distribution. */
public final class LogisticDistribution extends Univariate {

  public LogisticDistribution() {
    super("logistic", Domain.NUMBER, Parameter.LOCATION, Parameter.SCALE);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr near = y.minus(p[0]).times(p[1].inverse()).abs().negate();
    return near.minus(near.log1pExp().times(2)).minus(p[1].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.logistic(y.minus(p[0]).over(p[1]), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] + p[1] * Elementary.logit(probability);
  }
}
