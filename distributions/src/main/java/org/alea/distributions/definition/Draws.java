package org.alea.distributions.definition;

import org.alea.ad.define.Call;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.math.random.Counts;
import org.alea.math.random.Variates;
import org.alea.math.special.Elementary;

/** Writes draws of the standard variates from which vectors and matrices are drawn. */
public final class Draws {
  private Draws() {}

  public static Expr normal(Call call) {
    return real(call, (random, _) -> random.nextGaussian());
  }

  /** Strictly between 0 and 1. */
  public static Expr uniform(Call call) {
    return real(call, (random, _) -> Variates.uniform(random));
  }

  /** The logarithm of a gamma variate of rate 1. */
  public static Expr logGamma(Call call, Expr shape) {
    return real(call, (random, p) -> Variates.logGamma(random, p[0]), shape);
  }

  /** The root of a chi-square variate, kept positive where tiny degrees make it underflow. */
  public static Expr chi(Call call, Expr degrees) {
    Expr logSquare = logGamma(call, degrees.times(0.5)).plus(Elementary.LOG_TWO);
    return logSquare.times(0.5).exp().max(Expr.of(Double.MIN_NORMAL));
  }

  public static Expr binomial(Call call, Expr trials, Expr probability) {
    KernelCall.Draw draw = (random, p) -> Counts.binomial(random, p[0], p[1]);
    return KernelCall.draw(call.code(), call.name(), Type.INT, draw, trials, probability);
  }

  private static Expr real(Call call, KernelCall.Draw draw, Expr... parameters) {
    return KernelCall.draw(call.code(), call.name(), Type.REAL, draw, parameters);
  }
}
