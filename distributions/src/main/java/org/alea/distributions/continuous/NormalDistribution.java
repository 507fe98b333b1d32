package org.alea.distributions.continuous;

import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Normal;

/** The normal distribution, by mean and standard deviation. */
public final class NormalDistribution extends Univariate {

  public NormalDistribution() {
    super("normal", Domain.NUMBER, Parameter.LOCATION, new Parameter("scale", Domain.POSITIVE));
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr z = y.minus(p[0]).times(p[1].inverse());
    return z.square().times(-0.5).minus(p[1].log()).minus(LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.normal(y.minus(p[0]).over(p[1]), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] + p[1] * Normal.quantile(probability);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return p[0] + p[1] * random.nextGaussian();
  }
}
