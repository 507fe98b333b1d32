package org.alea.distributions.continuous;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Variates;

/** The beta distribution, by its mean and the sum of its shapes. */
public final class BetaProportionDistribution extends Univariate {

  public BetaProportionDistribution() {
    super(
        "beta_proportion",
        Domain.UNIT_INTERVAL,
        new Parameter("mean", Domain.OPEN_UNIT_INTERVAL),
        Parameter.positive("precision"));
  }

  @Override
  public boolean offers(Form form) {
    return super.offers(form) && form != Form.CDF;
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
    return BetaDistribution.formula(y, p[0].times(p[1]), p[0].oneMinus().times(p[1]));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(Logarithms.logit(y), p[0].times(p[1]), p[0].oneMinus().times(p[1]), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Variates.beta(random, p[0] * p[1], (1 - p[0]) * p[1]);
  }
}
