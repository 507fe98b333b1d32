package org.alea.distributions.continuous;

import static org.alea.math.special.Elementary.LOG_TWO;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** The asymmetric Laplace distribution, whose location is its quantile at the skewness. */
public final class SkewDoubleExponentialDistribution extends Univariate {

  public SkewDoubleExponentialDistribution() {
    super(
        "skew_double_exponential",
        Domain.NUMBER,
        Parameter.LOCATION,
        Parameter.SCALE,
        new Parameter("skewness", Domain.UNIT_INTERVAL));
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.isFinite();
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr z = y.minus(p[0]).times(p[1].inverse());
    Expr loss = z.abs().times(Expr.select(z.lt(ZERO), p[2].oneMinus(), p[2]));
    return loss.times(-2)
        .plus(p[2].log())
        .plus(Logarithms.log1m(p[2]))
        .minus(p[1].log())
        .plus(LOG_TWO);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.minus(p[0]).over(p[1]);
    Expr below = p[2].log().plus(p[2].oneMinus().times(2).times(z));
    Expr above = Logarithms.log1m(p[2]).minus(p[2].times(2).times(z));
    return Expr.select(z.lt(ZERO), Tails.ofSurvival(below, !upper), Tails.ofSurvival(above, upper));
  }

  @Override
  public double quantile(double probability, double[] p) {
    double z =
        probability < p[2]
            ? Elementary.log(probability / p[2]) / (1 - p[2])
            : (Elementary.log1p(-p[2]) - Elementary.log1p(-probability)) / p[2];
    return p[0] + 0.5 * p[1] * z;
  }
}
