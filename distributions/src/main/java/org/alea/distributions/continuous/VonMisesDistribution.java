package org.alea.distributions.continuous;

import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.TailPrimitives;
import org.alea.math.probability.VonMises;
import org.alea.math.random.Variates;

/**
 * The von Mises distribution of an angle. As in Stan, its CDF runs from -pi to pi, and a draw lies
 * within pi of the location taken modulo 2 pi.
 */
public final class VonMisesDistribution extends Univariate {

  private static final Primitive VERSINE =
      Primitive.unary("versine", VonMises::versine, (x, _, _) -> Special.sin(x.getFirst()));
  private static final Primitive BESSEL_SLOPE =
      Primitive.unary(
          "log_scaled_bessel_slope",
          kappa -> VonMises.logScaledBessel(kappa, true),
          Primitive.DIFFERENCED);
  private static final Primitive LOG_BESSEL =
      Primitive.unary(
          "log_scaled_bessel",
          kappa -> VonMises.logScaledBessel(kappa, false),
          (x, _, _) -> BESSEL_SLOPE.of(x.getFirst()));
  private static final Primitive LOG_CCDF =
      TailPrimitives.ternary("von_mises_log_ccdf", VonMises::logCcdf);

  public VonMisesDistribution() {
    super(
        "von_mises",
        Domain.FINITE,
        Parameter.LOCATION,
        new Parameter("concentration", Domain.NON_NEGATIVE_FINITE));
  }

  @Override
  protected Domain cumulativeDomain() {
    return Domain.ANGLE;
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(-Math.PI);
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return Expr.of(Math.PI);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[1].times(VERSINE.of(y.minus(p[0])))
        .negate()
        .minus(LOG_BESSEL.of(p[1]))
        .minus(2 * LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return upper ? LOG_CCDF.of(y, p[0], p[1]) : LOG_CCDF.of(y.negate(), p[0].negate(), p[1]);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    double turn = 2 * Math.PI;
    return p[0] - turn * Math.floor(p[0] / turn) + Variates.vonMises(random, p[1]);
  }

  @Override
  public double intoSupport(double draw) {
    return Math.IEEEremainder(draw, 2 * Math.PI);
  }
}
