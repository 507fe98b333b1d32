package org.alea.distributions.continuous;

import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;
import org.alea.math.special.Normal;

/** The exponential of a normal variate. */
public final class LognormalDistribution extends Univariate {

  public LognormalDistribution() {
    super("lognormal", Domain.NON_NEGATIVE, Parameter.LOCATION, Parameter.SCALE);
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
    Expr z = y.log().minus(p[0]).times(p[1].inverse());
    return z.square().times(-0.5).minus(p[1].log()).minus(y.log()).minus(LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.normal(y.log().minus(p[0]).over(p[1]), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return Elementary.exp(p[0] + p[1] * Normal.quantile(probability));
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Elementary.exp(p[0] + p[1] * random.nextGaussian());
  }
}
