package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.SaddlePoint;
import org.alea.distributions.formulas.TwoBetas;
import org.alea.math.random.Counts;
import org.alea.math.random.Variates;

/** The binomial distribution whose probability is a beta variate. */
public final class BetaBinomialDistribution extends Univariate {

  public BetaBinomialDistribution() {
    super(
        "beta_binomial",
        Domain.INTEGER,
        Parameter.TRIALS,
        Parameter.positive("first shape"),
        Parameter.positive("second shape"));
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
  protected Expr hasDensity(Expr y, Expr[] p) {
    return y.ge(Expr.of(0)).and(y.le(p[0]));
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    Expr trials = p[0];
    Expr failures = trials.minus(y);
    Expr natural =
        Special.logRising(p[1], y)
            .plus(Special.logRising(p[2], failures))
            .minus(Special.logRising(p[1].plus(p[2]), trials))
            .plus(Special.logChoose(trials, y));
    Expr huge = SaddlePoint.isHuge(trials);
    return huge.is(0) ? natural : Expr.select(huge, ofHugeCounts(y, failures, p[1], p[2]), natural);
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return TwoBetas.tail(y.plus(1.0), p[0].minus(y), p[1], p[2], upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    return Counts.binomial(random, p[0], Variates.beta(random, p[1], p[2]));
  }

  private static Expr ofHugeCounts(Expr successes, Expr failures, Expr a, Expr b) {
    Expr first = a.plus(successes);
    Expr second = b.plus(failures);
    return TwoBetas.logOverlap(successes.plus(1.0), failures.plus(1.0), a, b)
        .minus(Logarithms.logShare(first, second))
        .minus(Logarithms.logShare(second, first.plus(1)))
        .minus(successes.plus(1.0).plus(failures).log());
  }
}
