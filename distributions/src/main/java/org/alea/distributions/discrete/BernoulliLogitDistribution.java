package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;
import org.alea.math.special.Elementary;

/** Bernoulli's distribution, by the log odds of a 1. */
public final class BernoulliLogitDistribution extends Univariate {

  public BernoulliLogitDistribution() {
    super("bernoulli_logit", Domain.BINARY, new Parameter("log odds", Domain.NUMBER));
  }

  @Override
  public boolean offers(Form form) {
    return super.offers(form) && !form.isCumulative();
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(0);
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return Expr.of(1);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return y.times(2).oneMinus().times(p[0]).log1pExp().negate();
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.logistic(p[0], !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Variates.uniform(random) < Elementary.invLogit(p[0]) ? 1 : 0;
  }
}
