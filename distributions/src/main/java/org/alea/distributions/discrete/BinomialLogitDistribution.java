package org.alea.distributions.discrete;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;
import org.alea.math.special.Elementary;

/** The binomial distribution, by the log odds of a success. */
public final class BinomialLogitDistribution extends Univariate {

  public BinomialLogitDistribution() {
    super(
        "binomial_logit", Domain.COUNT, Parameter.TRIALS, new Parameter("log odds", Domain.NUMBER));
  }

  @Override
  public boolean offers(Form form) {
    return form.isDensity();
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return BinomialDistribution.withinTrials(form, y, p[0]);
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return p[0];
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    // One transcendental serves both outcomes. Unlike abs, these selections have the right slope at
    // 0.
    Expr likely = p[1].gt(ZERO);
    Expr failures = p[0].minus(y);
    Expr natural =
        y.weighting(Expr.select(likely, ZERO, p[1]))
            .minus(failures.weighting(Expr.select(likely, p[1], ZERO)))
            .minus(p[0].times(Expr.select(likely, p[1].negate(), p[1]).log1pExp()))
            .plus(Special.logChoose(p[0], y));
    return BinomialDistribution.refined(natural, y, failures, p[1].invLogit());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(p[1], y.plus(1.0), p[0].minus(y), !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.binomial(random, p[0], Elementary.invLogit(p[1]));
  }
}
