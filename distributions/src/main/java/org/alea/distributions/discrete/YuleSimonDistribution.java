package org.alea.distributions.discrete;

import java.util.random.RandomGenerator;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.Logarithms;
import org.alea.distributions.formulas.Tails;
import org.alea.math.special.Elementary;

/** The Yule-Simon distribution on the positive integers. */
public final class YuleSimonDistribution extends Univariate {

  public YuleSimonDistribution() {
    super("yule_simon", Domain.POSITIVE_COUNT, Parameter.SHAPE);
  }

  @Override
  public Expr lowerEnd(Expr[] p) {
    return Expr.of(1);
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return logSurvival(y.minus(1), p[0]).plus(Logarithms.logShare(p[0], y));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return Tails.ofSurvival(logSurvival(y, p[0]), upper);
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    // A geometric variate whose probability of success is exp(-exponential / shape).
    double logFailure = Elementary.log1mExp(-random.nextExponential() / p[0]);
    return 1 + Math.floor(random.nextExponential() / Math.abs(logFailure));
  }

  /**
   * Returns log(n! shape! / (n + shape)!), stepping by the smaller so that nothing huge cancels.
   */
  private static Expr logSurvival(Expr n, Expr shape) {
    Expr smaller = Expr.select(shape.lt(n), shape, n);
    Expr larger = Expr.select(shape.lt(n), n, shape);
    return Special.exactLogRising(ONE, smaller)
        .minus(Special.exactLogRising(larger.plus(1), smaller));
  }
}
