package org.alea.distributions.formulas;

import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.IncompleteBeta;
import org.alea.math.probability.IncompleteGamma;

/**
 * Log tail probabilities of the standard distributions that others reduce to. Each primitive has a
 * class of its own, so that a program links only those it uses.
 */
public final class Tails {
  private Tails() {}

  /** Returns log(1 - e^x): the other tail of one whose logarithm is accurate. */
  public static Expr complement(Expr logProbability) {
    return Special.log1mExp(logProbability);
  }

  /** A tail, given the logarithm of the upper one. */
  public static Expr ofSurvival(Expr logSurvival, boolean upper) {
    return upper ? logSurvival : complement(logSurvival);
  }

  /** A tail of the distribution whose upper tail is exp(-exp(w)), where exp(w) may underflow. */
  public static Expr ofLogHazard(Expr w, boolean upper) {
    Expr logSurvival = w.exp().negate();
    return upper ? logSurvival : Expr.select(w.lt(Expr.of(-40)), w, complement(logSurvival));
  }

  /** A tail of the standard normal distribution. */
  public static Expr normal(Expr z, boolean upper) {
    return Special.normalLogCdf(upper ? z.negate() : z);
  }

  /** A tail of the standard logistic distribution. */
  public static Expr logistic(Expr z, boolean upper) {
    return Logarithms.logInvLogit(upper ? z.negate() : z);
  }

  /** A tail of the gamma distribution of rate 1. */
  public static Expr gamma(Expr x, Expr shape, boolean upper) {
    return (upper ? GammaTails.UPPER : GammaTails.LOWER).of(x, shape);
  }

  /** A tail of the beta distribution, at the point with the given log odds. */
  public static Expr beta(Expr logOdds, Expr a, Expr b, boolean upper) {
    return upper ? BetaCdf.OF.of(logOdds.negate(), b, a) : BetaCdf.OF.of(logOdds, a, b);
  }

  private static final class GammaTails {
    static final Primitive LOWER =
        TailPrimitives.binary("log_gamma_p", (x, a) -> IncompleteGamma.tail(x, a, false));
    static final Primitive UPPER =
        TailPrimitives.binary("log_gamma_q", (x, a) -> IncompleteGamma.tail(x, a, true));
  }

  private static final class BetaCdf {
    static final Primitive OF =
        TailPrimitives.ternary("log_inc_beta", (t, a, b) -> IncompleteBeta.tail(t, a, b, false));
  }
}
