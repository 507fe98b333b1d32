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

/** Poisson's distribution, by the logarithm of its rate. */
public final class PoissonLogDistribution extends Univariate {

  public PoissonLogDistribution() {
    super("poisson_log", Domain.COUNT, new Parameter("log rate", Domain.NUMBER));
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
    return PoissonDistribution.formula(y, p[0].exp(), p[0]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.gamma(p[0].exp(), y.plus(1.0), !upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.poisson(random, Elementary.exp(p[0]));
  }
}
