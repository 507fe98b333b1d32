package org.alea.distributions.discrete;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;

/** The uniform distribution on the integers between two inclusive bounds. */
public final class DiscreteRangeDistribution extends Univariate {

  public DiscreteRangeDistribution() {
    super(
        "discrete_range",
        Domain.INTEGER,
        new Parameter("lower bound", Domain.INTEGER),
        new Parameter("upper bound", Domain.INTEGER));
  }

  @Override
  public List<Condition> parameterConditions(Expr[] p) {
    return List.of(
        Condition.of(
            p[1].ge(p[0]),
            "the upper bound is {}, but must be at least the lower bound, {}",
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
    return p[1].toReal().minus(p[0]).log1p().negate();
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr below = y.plus(1.0).minus(p[0]);
    Expr above = p[1].toReal().minus(y);
    return upper ? Logarithms.logShare(above, below) : Logarithms.logShare(below, above);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return (double) random.nextLong((long) p[0], (long) p[1] + 1);
  }
}
