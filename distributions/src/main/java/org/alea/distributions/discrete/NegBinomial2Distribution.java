package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.GammaFunctions;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;
import org.alea.math.special.Elementary;

/** The negative binomial distribution, by mean and precision. */
public final class NegBinomial2Distribution extends Univariate {

  public NegBinomial2Distribution() {
    super(
        "neg_binomial_2",
        Domain.COUNT,
        Parameter.positive("mean"),
        Parameter.positive("precision"));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return formula(y, p[0], p[0].log(), p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(p[1].log().minus(p[0].log()), p[1], y.plus(1.0), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.negativeBinomial(random, p[1], Elementary.log(p[0]) - Elementary.log(p[1]));
  }

  /** The log probability, in terms that tend one by one to Poisson's as the precision grows. */
  static Expr formula(Expr y, Expr mean, Expr logMean, Expr precision) {
    Expr ratio = mean.times(precision.inverse());
    Expr logRatio = logMean.minus(precision.log());
    Expr logarithm = Expr.select(ratio.lt(Expr.of(1e30)), ratio.log1p(), logRatio);
    Expr natural =
        y.times(logMean.minus(logarithm))
            .minus(Logarithms.compounded(mean, precision, logarithm))
            .plus(GammaFunctions.logRisingOverPower(precision, y))
            .minus(GammaFunctions.logFactorial(y));
    return NegBinomialDistribution.refined(natural, y, precision, logRatio.negate());
  }
}
