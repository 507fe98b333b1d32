package org.alea.distributions.continuous;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The gamma distribution, by shape and rate. */
public final class GammaDistribution extends Univariate {

  public GammaDistribution() {
    super("gamma", Domain.NON_NEGATIVE, Parameter.SHAPE, Parameter.positive("rate"));
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return form.isDensity() ? List.of(boundedAtZero(y, p[0])) : List.of();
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
    return formula(y, p[0], p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(p[1].times(y), p[0], upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Variates.gamma(random, p[0]) / p[1];
  }

  /** Rejects the pole at 0, where an outcome that has underflowed would trap a sampler. */
  static Condition boundedAtZero(Expr y, Expr shape) {
    return Condition.of(
        y.gt(ZERO).or(shape.ge(ONE)),
        "the outcome is 0, but must be positive, since the shape {} is below 1",
        shape);
  }

  /** The log density of a gamma variate. */
  static Expr formula(Expr y, Expr shape, Expr rate) {
    Expr natural =
        shape
            .minus(1)
            .weighting(y.log())
            .minus(rate.times(y))
            .plus(shape.times(rate.log()))
            .minus(shape.logGamma());
    return refined(natural, y, shape, rate.times(y));
  }

  /** The log density of a gamma variate's inverse. */
  static Expr inverseFormula(Expr y, Expr shape, Expr scale) {
    Expr natural =
        shape
            .times(scale.log())
            .minus(shape.plus(1).times(y.log()))
            .minus(scale.times(y.inverse()))
            .minus(shape.logGamma());
    return refined(natural, y, shape, scale.over(y));
  }

  private static Expr refined(Expr natural, Expr y, Expr shape, Expr standard) {
    Expr nearPeak = SaddlePoint.mayChoose(y, shape).and(SaddlePoint.applies(shape, standard));
    Expr saddle = SaddlePoint.logPoisson(shape, standard).plus(shape.log()).minus(y.log());
    return Expr.select(nearPeak, saddle, natural);
  }
}
