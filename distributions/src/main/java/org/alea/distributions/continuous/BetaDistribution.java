package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The beta distribution, by two shapes. */
public final class BetaDistribution extends Univariate {

  public BetaDistribution() {
    super(
        "beta",
        Domain.UNIT_INTERVAL,
        Parameter.positive("first shape"),
        Parameter.positive("second shape"));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return ONE;
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return formula(y, p[0], p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(Logarithms.logit(y), p[0], p[1], upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Variates.beta(random, p[0], p[1]);
  }

  /** The log density of a beta variate. */
  static Expr formula(Expr y, Expr a, Expr b) {
    Expr natural =
        a.minus(1)
            .weighting(y.log())
            .plus(b.minus(1).weighting(Logarithms.log1m(y)))
            .minus(Special.logBeta(a, b));
    Expr nearPeak = SaddlePoint.mayChoose(y, a.plus(b)).and(SaddlePoint.applies(a, b, y));
    Expr saddle =
        SaddlePoint.logBinomial(a, b, y)
            .plus(a.times(b.over(a.plus(b))).log())
            .minus(y.log())
            .minus(Logarithms.log1m(y));
    return Expr.select(nearPeak, saddle, natural);
  }
}
