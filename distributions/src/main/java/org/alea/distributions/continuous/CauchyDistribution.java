package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.math.probability.StudentT;
import org.alea.math.special.Elementary;

/** Cauchy's distribution. */
public final class CauchyDistribution extends Univariate {

  public CauchyDistribution() {
    super("cauchy", Domain.NUMBER, Parameter.LOCATION, Parameter.SCALE);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr z = y.minus(p[0]).times(p[1].inverse());
    return Logarithms.log1pSquare(z).negate().minus(p[1].log()).minus(Math.log(Math.PI));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.minus(p[0]).over(p[1]);
    return Cdf.LOG.of(upper ? z.negate() : z);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] - p[1] * Elementary.cosPi(probability) / Elementary.sinPi(probability);
  }

  /** Apart, so that the density alone links no primitive. */
  private static final class Cdf {
    static final Primitive SLOPE =
        Primitive.unary("cauchy_log_cdf_slope", StudentT::logCauchyCdfSlope, Primitive.DIFFERENCED);
    static final Primitive LOG =
        Primitive.unary(
            "cauchy_log_cdf", StudentT::logCauchyCdf, (x, _, _) -> SLOPE.of(x.getFirst()));
  }
}
