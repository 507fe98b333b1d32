package org.alea.distributions.continuous;

import static org.alea.math.special.Elementary.LOG_TWO;
import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.TailPrimitives;
import org.alea.distributions.formulas.Tails;
import org.alea.math.probability.SkewNormal;

/** Azzalini's skew normal distribution. */
public final class SkewNormalDistribution extends Univariate {
  private static final Primitive LOG_CDF =
      TailPrimitives.binary("skew_normal_log_cdf", SkewNormal::logCdf);

  public SkewNormalDistribution() {
    super(
        "skew_normal",
        Domain.NUMBER,
        Parameter.LOCATION,
        new Parameter("scale", Domain.POSITIVE),
        new Parameter("shape", Domain.FINITE));
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.isFinite();
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr z = y.minus(p[0]).times(p[1].inverse());
    return z.square()
        .times(-0.5)
        .plus(Tails.normal(p[2].times(z), false))
        .minus(p[1].log())
        .plus(LOG_TWO - LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.minus(p[0]).over(p[1]);
    return upper ? LOG_CDF.of(z.negate(), p[2].negate()) : LOG_CDF.of(z, p[2]);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    double sum = p[2] * Math.abs(random.nextGaussian()) + random.nextGaussian();
    return p[0] + p[1] * sum / Math.hypot(1, p[2]);
  }
}
