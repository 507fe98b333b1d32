package org.alea.distributions.discrete;

import java.util.List;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.TwoBetas;

/** The successes in draws without replacement from a population of successes and failures. */
public final class HypergeometricDistribution extends Univariate {

  public HypergeometricDistribution() {
    super(
        "hypergeometric",
        Domain.COUNT,
        new Parameter("number of draws", Domain.COUNT),
        new Parameter("number of successes", Domain.COUNT),
        new Parameter("number of failures", Domain.COUNT));
  }

  @Override
  public boolean offers(Form form) {
    return super.offers(form) && !form.isCumulative();
  }

  @Override
  public boolean isVectorized() {
    return false;
  }

  @Override
  public List<Condition> parameterConditions(Expr[] p) {
    Expr population = p[1].toReal().plus(p[2]);
    return List.of(
        Condition.of(
            p[0].le(population),
            "the number of draws is {}, but must be at most the population, {}",
            p[0],
            population));
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    Expr least = lowerEnd(p);
    Expr most = upperEnd(p);
    return List.of(
        Condition.of(
            y.ge(least).and(y.le(most)),
            "the outcome is {}, but must be between {} and {}",
            y,
            least,
            most));
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return p[0].minus(p[2]).max(Expr.of(0));
  }

  @Override
  public Expr upperEnd(Expr[] p) {
    return p[0].min(p[1]);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr population = p[1].toReal().plus(p[2]);
    Expr natural =
        Special.logChoose(p[1], y)
            .plus(Special.logChoose(p[2], p[0].minus(y)))
            .minus(Special.logChoose(population, p[0]));
    return Expr.select(SaddlePoint.isHuge(population), ofHugeCounts(y.toReal(), p), natural);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr missed = p[0].minus(y);
    return TwoBetas.tail(y.plus(1.0), missed, p[1].minus(y), p[2].minus(missed).plus(1.0), upper);
  }

  /** From the overlap of the two-by-two table with one added to each cell. */
  private static Expr ofHugeCounts(Expr y, Expr[] p) {
    Expr missed = p[0].minus(y);
    Expr total = p[1].plus(2.0).plus(p[2]);
    Expr margins =
        p[0].plus(1.0)
            .times(p[1].plus(1.0))
            .times(p[2].plus(1.0))
            .times(total.minus(p[0]).minus(1));
    Expr overlap =
        TwoBetas.logOverlap(
            y.plus(1), missed.plus(1), p[1].minus(y).plus(1), p[2].minus(missed).plus(1));
    return overlap.plus(total.times(total.square().minus(1)).over(margins).log());
  }
}
