package org.alea.distributions.continuous;

import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Frechet's distribution, by shape and scale. */
public final class FrechetDistribution extends Univariate {

  public FrechetDistribution() {
    super("frechet", Domain.NON_NEGATIVE, Parameter.SHAPE, Parameter.SCALE);
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return ZERO;
  }

  @Override
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.gt(ZERO);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr w = p[0].times(p[1].log().minus(y.log()));
    return w.minus(w.exp()).plus(p[0].log()).minus(y.log());
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofLogHazard(p[0].times(p[1].log().minus(y.log())), !upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[1] * Math.pow(-Elementary.log(probability), -1 / p[0]);
  }
}
