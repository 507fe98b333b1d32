package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;
import org.alea.math.special.Elementary;

/** The negative binomial distribution, by log mean and precision. */
public final class NegBinomial2LogDistribution extends Univariate {

  public NegBinomial2LogDistribution() {
    super(
        "neg_binomial_2_log",
        Domain.COUNT,
        new Parameter("log mean", Domain.FINITE),
        Parameter.positive("precision"));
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
  protected Expr term(Expr y, Expr[] p) {
    return NegBinomial2Distribution.formula(y, p[0].exp(), p[0], p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.beta(p[1].log().minus(p[0]), p[1], y.plus(1.0), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.negativeBinomial(random, p[1], p[0] - Elementary.log(p[1]));
  }
}
