package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.GammaFunctions;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;
import org.alea.math.special.Elementary;

/**
 * Poisson's distribution whose rate is a gamma variate, by that variate's shape and inverse scale.
 */
public final class NegBinomialDistribution extends Univariate {

  public NegBinomialDistribution() {
    super("neg_binomial", Domain.COUNT, Parameter.SHAPE, Parameter.positive("inverse scale"));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr natural =
        Special.logRising(p[0], y)
            .minus(y.times(p[1].log1p()))
            .plus(p[0].times(Logarithms.logShare(p[1], ONE)))
            .minus(GammaFunctions.logFactorial(y));
    return refined(natural, y, p[0], p[1].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(p[1].log(), p[0], y.plus(1.0), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.negativeBinomial(random, p[0], -Elementary.log(p[1]));
  }

  /** The natural form, except at huge counts. The log odds are those of a success. */
  static Expr refined(Expr natural, Expr y, Expr shape, Expr logOdds) {
    Expr huge = SaddlePoint.isHuge(y);
    return huge.is(0)
        ? natural
        : Expr.select(
            huge, GammaFunctions.logBetaKernel(shape, y, logOdds).minus(y.log()), natural);
  }
}
