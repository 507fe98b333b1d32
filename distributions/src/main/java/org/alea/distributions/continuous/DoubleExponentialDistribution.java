package org.alea.distributions.continuous;

import static org.alea.math.special.Elementary.LOG_TWO;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.math.special.Elementary;

/** Laplace's distribution. */
public final class DoubleExponentialDistribution extends Univariate {

  public DoubleExponentialDistribution() {
    super("double_exponential", Domain.NUMBER, Parameter.LOCATION, Parameter.SCALE);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return y.minus(p[0]).abs().times(p[1].inverse()).negate().minus(p[1].log()).minus(LOG_TWO);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = (upper ? p[0].minus(y) : y.minus(p[0])).over(p[1]);
    return Expr.select(z.lt(ZERO), z.minus(LOG_TWO), z.negate().exp().times(-0.5).log1p());
  }

  @Override
  public double quantile(double probability, double[] p) {
    double distance = -Elementary.log(2 * Math.min(probability, 1 - probability));
    return p[0] + p[1] * (probability < 0.5 ? -distance : distance);
  }
}
