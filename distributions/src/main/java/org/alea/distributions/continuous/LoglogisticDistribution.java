package org.alea.distributions.continuous;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** The exponential of a logistic variate, by scale and shape. */
public final class LoglogisticDistribution extends Univariate {

  public LoglogisticDistribution() {
    super("loglogistic", Domain.NON_NEGATIVE, Parameter.SCALE, Parameter.SHAPE);
  }

  @Override
  public boolean offers(Form form) {
    return super.offers(form) && form != Form.LOG_CDF && form != Form.LOG_CCDF;
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return form.isDensity() ? List.of(GammaDistribution.boundedAtZero(y, p[1])) : List.of();
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.lt(INFINITY);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr logRatio = y.log().minus(p[0].log());
    Expr logOnePlusPower =
        Expr.select(
            y.gt(ZERO), p[1].times(logRatio).log1pExp(), Logarithms.scaledPower(y, p[0], p[1]));
    return p[1].minus(1)
        .weighting(logRatio)
        .minus(logOnePlusPower.times(2))
        .plus(p[1].log())
        .minus(p[0].log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.logistic(p[1].times(y.log().minus(p[0].log())), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] * Elementary.exp(Elementary.logit(probability) / p[1]);
  }
}
