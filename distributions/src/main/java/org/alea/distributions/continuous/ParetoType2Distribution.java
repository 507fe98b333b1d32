package org.alea.distributions.continuous;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** Lomax's distribution, moved to a location. */
public final class ParetoType2Distribution extends Univariate {

  public ParetoType2Distribution() {
    super("pareto_type_2", Domain.NUMBER, Parameter.LOCATION, Parameter.SCALE, Parameter.SHAPE);
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return List.of(
        Condition.of(
            y.ge(p[0]), "the outcome is {}, but must be at least the location, {}", y, p[0]));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return p[0];
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return p[2].log().minus(p[1].log()).minus(p[2].plus(1).times(y.minus(p[0]).over(p[1]).log1p()));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofSurvival(p[2].times(y.minus(p[0]).over(p[1]).log1p()).negate(), upper);
  }

  @Override
  public double quantile(double probability, double[] p) {
    return p[0] + p[1] * Elementary.expm1(-Elementary.log1p(-probability) / p[2]);
  }
}
