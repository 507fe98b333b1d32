package org.alea.distributions.continuous;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;

/** The uniform distribution on a closed interval. */
public final class UniformDistribution extends Univariate {

  public UniformDistribution() {
    super(
        "uniform",
        Domain.NUMBER,
        new Parameter("lower bound", Domain.FINITE),
        new Parameter("upper bound", Domain.FINITE));
  }

  @Override
  public List<Condition> parameterConditions(Expr[] p) {
    return List.of(
        Condition.of(
            p[1].gt(p[0]),
            "the upper bound is {}, but must be above the lower bound, {}",
            p[1],
            p[0]));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return p[0];
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return p[1];
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.ge(p[0]).and(y.le(p[1]));
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[1].minus(p[0]).log().negate();
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr below = y.minus(p[0]);
    Expr above = p[1].minus(y);
    return upper ? Logarithms.logShare(above, below) : Logarithms.logShare(below, above);
  }

  @Override
  public Expr cdf(Expr y, Expr... p) {
    return Expr.select(hasDensity(y, p), y.minus(p[0]).over(p[1].minus(p[0])), y.gt(p[1]));
  }

  @Override
  public double quantile(double probability, double[] p) {
    return Math.clamp((1 - probability) * p[0] + probability * p[1], p[0], p[1]);
  }
}
