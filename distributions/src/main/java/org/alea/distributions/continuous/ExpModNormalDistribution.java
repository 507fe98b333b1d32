package org.alea.distributions.continuous;

import static org.alea.math.special.Elementary.LOG_TWO;
import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.probability.MillsRatio;

/**
 * The sum of a normal and an exponential variate.
 *
 * <p>With z the standardized outcome, k the rate times the scale, and M the normal's Mills ratio,
 * the density is rate phi(z) M(k - z), and the CDF is Phi(z) (1 - M(k - z) / M(-z)).
 */
public final class ExpModNormalDistribution extends Univariate {
  private static final Primitive MILLS_SLOPE =
      Primitive.unary(
          "log_mills_ratio_slope",
          MillsRatio::logRatioSlope,
          (x, slope, _) -> slope.times(x.getFirst().minus(slope)).plus(1));
  private static final Primitive LOG_MILLS =
      Primitive.unary(
          "log_mills_ratio", MillsRatio::logRatio, (x, _, _) -> MILLS_SLOPE.of(x.getFirst()));

  /** The first node of the two-point Gauss rule on the unit interval. */
  private static final double NODE = 0.5 - 0.5 / Math.sqrt(3);

  public ExpModNormalDistribution() {
    super(
        "exp_mod_normal",
        Domain.NUMBER,
        Parameter.LOCATION,
        Parameter.SCALE,
        Parameter.positive("rate"));
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.isFinite();
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return logDelayed(y.minus(p[0]).over(p[1]), p[2].times(p[1])).plus(p[2].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.minus(p[0]).over(p[1]);
    Expr k = p[2].times(p[1]);
    Expr logCdf = Tails.normal(z, false).plus(Tails.complement(logMillsChange(z, k)));
    if (!upper) {
      return logCdf;
    }
    Expr delayed = logDelayed(z, k);
    Expr normal = Tails.normal(z, true);
    Expr sum =
        Expr.select(
            delayed.gt(normal),
            delayed.plus(normal.minus(delayed).log1pExp()),
            normal.plus(delayed.minus(normal).log1pExp()));
    return Expr.select(logCdf.lt(Expr.of(-LOG_TWO)), Tails.complement(logCdf), sum);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return p[0] + p[1] * random.nextGaussian() + random.nextExponential() / p[2];
  }

  /** Returns log(phi(z) M(k - z)): the normal part is below the outcome, but the sum is above. */
  private static Expr logDelayed(Expr z, Expr k) {
    Expr left = LOG_MILLS.of(k.minus(z)).minus(z.square().times(0.5)).minus(LOG_SQRT_TWO_PI);
    Expr right = k.times(k.times(0.5).minus(z)).plus(Tails.normal(z.minus(k), false));
    return Expr.select(z.lt(k), left, right);
  }

  /** Returns log(M(k - z) / M(-z)), as the integral of its slope where k is a short step. */
  private static Expr logMillsChange(Expr z, Expr k) {
    Expr slopes =
        MILLS_SLOPE.of(k.times(NODE).minus(z)).plus(MILLS_SLOPE.of(k.times(1 - NODE).minus(z)));
    Expr left = LOG_MILLS.of(k.minus(z)).minus(LOG_MILLS.of(z.negate()));
    Expr right = logDelayed(z, k).minus(Tails.normal(z, false));
    Expr isShort = k.lt(z.negate().max(ONE).times(0.003));
    return Expr.select(isShort, k.times(slopes).times(0.5), Expr.select(z.lt(ZERO), left, right));
  }
}
