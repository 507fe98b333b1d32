package org.alea.distributions.continuous;

import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.GammaFunctions;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.TailPrimitives;
import org.alea.math.probability.LogTail;
import org.alea.math.probability.StudentT;
import org.alea.math.random.Variates;
import org.alea.math.special.Elementary;
import org.alea.math.special.Normal;

/** Student's t distribution, by degrees of freedom, location and scale. */
public final class StudentTDistribution extends Univariate {

  public StudentTDistribution() {
    super("student_t", Domain.NUMBER, Parameter.DEGREES, Parameter.LOCATION, Parameter.SCALE);
  }

  @Override
  public boolean offers(Form form) {
    return true;
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr degrees = p[0];
    Expr z = y.minus(p[1]).times(p[2].inverse());
    Expr logarithm = Logarithms.log1pSquare(z.times(degrees.sqrt().inverse()));
    return GammaFunctions.logRisingOverPower(degrees.times(0.5), Expr.of(0.5))
        .minus(Logarithms.compounded(z.square(), degrees, logarithm).plus(logarithm).times(0.5))
        .minus(p[2].log())
        .minus(LOG_SQRT_TWO_PI);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr z = y.minus(p[1]).over(p[2]);
    return Standard.LOG_CDF.of(upper ? z.negate() : z, p[0]);
  }

  @Override
  public Expr quantile(Expr probability, Expr[] p) {
    return p[1].plus(p[2].times(Standard.QUANTILE.of(probability, p[0])));
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    double logMeanSquare = Variates.logGamma(random, 0.5 * p[0]) - Elementary.log(0.5 * p[0]);
    return p[1] + p[2] * random.nextGaussian() * Elementary.exp(-0.5 * logMeanSquare);
  }

  /** For location 0 and scale 1. It is apart, so that the density alone does not link it. */
  private static final class Standard {
    static final Primitive LOG_CDF = TailPrimitives.binary("student_t_log_cdf", StudentT::logCdf);
    static final Primitive QUANTILE_SLOPE =
        Primitive.ternary(
            "student_t_quantile_slope", Standard::quantileSlope, Primitive.DIFFERENCED);
    static final Primitive QUANTILE =
        Primitive.binary(
            "student_t_quantile",
            Standard::quantile,
            (x, z, by) -> QUANTILE_SLOPE.of(z, x.get(1), Expr.of(by)));

    static double quantile(double probability, double degrees) {
      if (!(probability >= 0 && probability <= 1 && degrees > 0 && Double.isFinite(degrees))) {
        return Double.NaN;
      }
      if (probability == 0 || probability == 0.5 || probability == 1) {
        return Normal.quantile(probability);
      }
      return new StudentTDistribution().quantile(probability, new double[] {degrees, 0, 1});
    }

    /** By the probability (0) or the degrees of freedom (1), from the implicit function theorem. */
    static double quantileSlope(double z, double degrees, double by) {
      LogTail tail = StudentT.logCdf(-Math.abs(z), degrees);
      return (by == 0 ? Elementary.exp(-tail.value()) : Math.signum(z) * tail.byFirst())
          / tail.byPoint();
    }
  }
}
