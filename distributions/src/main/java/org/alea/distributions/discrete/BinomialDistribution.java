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
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.Tails;
import org.alea.math.random.Counts;

/** The number of successes in independent trials. */
public final class BinomialDistribution extends Univariate {

  public BinomialDistribution() {
    super("binomial", Domain.COUNT, Parameter.TRIALS, Parameter.PROBABILITY);
  }

  @Override
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return withinTrials(form, y, p[0]);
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
    Expr failures = p[0].minus(y);
    Expr natural =
        y.weighting(p[1].log())
            .plus(failures.weighting(Logarithms.log1m(p[1])))
            .plus(Special.logChoose(p[0], y));
    return refined(natural, y, failures, p[1]);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    Expr general = Tails.beta(Logarithms.logit(p[1]), y.plus(1.0), p[0].minus(y), !upper);
    // The tails that are one power have a slope even at a probability of 0 or 1, where the log odds
    // have none.
    return upper
        ? Expr.select(y.plus(1.0).eq(p[0]), p[0].times(p[1].log()), general)
        : Expr.select(y.eq(Expr.of(0)), p[0].times(Logarithms.log1m(p[1])), general);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.binomial(random, p[0], p[1]);
  }

  /** A mass function rejects more successes than trials, though a CDF does not. */
  static List<Condition> withinTrials(Form form, Expr y, Expr trials) {
    String message = "the outcome is {}, but must be at most the number of trials, {}";
    return form.isDensity() ? List.of(Condition.of(y.le(trials), message, y, trials)) : List.of();
  }

  /** The natural form, except near the peak at huge counts. */
  static Expr refined(Expr natural, Expr successes, Expr failures, Expr probability) {
    return Expr.select(
        SaddlePoint.applies(successes, failures, probability),
        SaddlePoint.logBinomial(successes, failures, probability),
        natural);
  }
}
