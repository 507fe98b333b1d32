package org.alea.ad.define;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.math.special.Erf;

/**
 * Plain formulas for special functions, in operations that have vector kernels. Each is NaN where
 * it would lose digits, and a table then gives that row to the careful code. Elsewhere its error is
 * below 1e-13 of the value, or for a logarithm of gamma functions, below 1e-12 of 1 + |value|.
 */
public final class Shortcuts {
  private static final Expr ZERO = Expr.of(0.0);
  private static final double SQRT_HALF = 0.7071067811865476;
  private static final double PEAK = 0.3989422804014327;

  /** The log gamma of this is 1,400, so a difference of such keeps twelve decimals. */
  private static final Expr MODERATE = Expr.of(300.0);

  /** From here on, e^x - 1 keeps fourteen digits. */
  private static final Expr APART = Expr.of(0.01);

  private Shortcuts() {}

  private static Expr where(Expr condition, Expr value) {
    return Expr.select(condition, value, Expr.of(Double.NaN));
  }

  private static Expr areModerate(Expr x, Expr step) {
    return x.min(step).gt(ZERO).and(x.plus(step).lt(MODERATE));
  }

  /** For x and a step that may also be 0, as a count often is. */
  private static Expr isModerateRise(List<Expr> x) {
    Expr step = x.get(1);
    return x.get(0).gt(ZERO).and(step.ge(ZERO)).and(x.get(0).plus(step).lt(MODERATE));
  }

  /** log B(a, b). */
  public static Expr logBeta(List<Expr> x) {
    Expr a = x.get(0);
    Expr b = x.get(1);
    return where(areModerate(a, b), a.logGamma().plus(b.logGamma()).minus(a.plus(b).logGamma()));
  }

  /** log(Gamma(x + n) / Gamma(x)). */
  public static Expr logRising(List<Expr> x) {
    return where(isModerateRise(x), x.get(0).plus(x.get(1)).logGamma().minus(x.get(0).logGamma()));
  }

  /** digamma(x + step) - digamma(x). A tiny step would leave no digit of it. */
  public static Expr digammaDifference(List<Expr> x) {
    Expr from = x.get(0);
    Expr step = x.get(1);
    Expr visible = step.eq(ZERO).or(from.times(1e-3).lt(step));
    Expr difference = Op.DIGAMMA.of(from.plus(step)).minus(Op.DIGAMMA.of(from));
    return where(isModerateRise(x).and(visible), difference);
  }

  /** The standard normal density. */
  public static Expr normalDensity(List<Expr> x) {
    return where(isCentral(x.getFirst()), bell(x.getFirst()).times(PEAK));
  }

  /** Phi(x). */
  public static Expr normalCdf(List<Expr> x) {
    Expr tail = smallerTail(x.getFirst());
    return Expr.select(x.getFirst().lt(ZERO), tail, tail.oneMinus());
  }

  /** log Phi(x). */
  public static Expr normalLogCdf(List<Expr> x) {
    Expr cdf = normalCdf(x);
    // On the right, this puts back what rounding 1 - tail lost.
    Expr lost = cdf.oneMinus().minus(smallerTail(x.getFirst()));
    return cdf.log().plus(Expr.select(x.getFirst().lt(ZERO), ZERO, lost));
  }

  /** The derivative of log Phi. */
  public static Expr normalLogCdfSlope(List<Expr> x) {
    return bell(x.getFirst()).times(PEAK).over(normalCdf(x));
  }

  /** The log of the mass of a normal distribution of scale 1, given its mean and two bounds. */
  public static Expr normalLogMass(List<Expr> x) {
    Interval interval = Interval.of(x);
    Expr lost = interval.mass.oneMinus().minus(interval.outside).over(interval.mass);
    return interval.mass.log().plus(Expr.select(interval.near.lt(ZERO), ZERO, lost));
  }

  /** The density at the nearer of those bounds, over that mass. */
  public static Expr normalMassSlope(List<Expr> x) {
    Interval interval = Interval.of(x);
    return bell(interval.near).times(PEAK).over(interval.mass);
  }

  /** An interval mirrored so that its upper end is the nearer to the mean. */
  private record Interval(Expr near, Expr outside, Expr mass) {
    static Interval of(List<Expr> x) {
      Expr above = x.get(2).minus(x.get(0));
      Expr below = x.get(0).minus(x.get(1));
      boolean noLow = x.get(1).is(Double.NEGATIVE_INFINITY);
      boolean noHigh = x.get(2).is(Double.POSITIVE_INFINITY);
      Expr near = noLow ? above : noHigh ? below : above.min(below);
      Expr far = above.max(below);
      Expr beyond =
          noLow || noHigh ? ZERO : Expr.select(far.lt(Expr.of(25.0)), smallerTail(far), ZERO);
      Expr tail = smallerTail(near);
      Expr outside = tail.plus(beyond);
      Expr mass = Expr.select(near.lt(ZERO), tail.minus(beyond), outside.oneMinus());
      return new Interval(
          near,
          outside,
          where(near.abs().lt(Expr.of(20.0)).and(beyond.times(0.03).lt(mass)), mass));
    }
  }

  private static Expr isCentral(Expr x) {
    return x.abs().lt(Expr.of(25.0));
  }

  private static Expr bell(Expr x) {
    return x.square().times(-0.5).exp();
  }

  /** Phi(-|x|), by the fit that {@link Erf#scaledErfc} uses. */
  private static Expr smallerTail(Expr x) {
    Expr size = x.abs().times(SQRT_HALF);
    Expr mapped = size.minus(4.0).over(size.plus(4.0));
    double[] coefficients = Erf.scaledFit();
    Expr fit = ZERO;
    for (int k = coefficients.length - 1; k >= 0; k--) {
      fit = (fit.is(0) ? fit : fit.times(mapped)).plus(coefficients[k]);
    }
    return where(isCentral(x), fit.times(bell(x)).over(size.times(4.0).plus(2.0)));
  }

  /** e^x - 1. */
  public static Expr expm1(List<Expr> x) {
    return where(x.getFirst().abs().gt(APART), x.getFirst().exp().minus(1.0));
  }

  /** log(1 - e^x). */
  public static Expr log1mExp(List<Expr> x) {
    return where(x.getFirst().lt(APART.negate()), x.getFirst().exp().negate().log1p());
  }

  /** The derivative of log(1 - e^x). */
  public static Expr log1mExpSlope(List<Expr> x) {
    return x.getFirst().exp().over(expm1(x));
  }

  /** log(e^a - e^b). */
  public static Expr logDiffExp(List<Expr> x) {
    return x.get(0).plus(log1mExp(List.of(x.get(1).minus(x.get(0)))));
  }

  /** 1 - exp(-e^x). */
  public static Expr invCloglog(List<Expr> x) {
    return expm1(List.of(x.getFirst().exp().negate())).negate();
  }

  /** tanh(x). */
  public static Expr tanh(List<Expr> x) {
    Expr rise = expm1(List.of(x.getFirst().times(2.0)));
    return rise.over(rise.plus(2.0));
  }

  /** x^y, for x above 0. */
  public static Expr power(List<Expr> x) {
    Expr exponent = x.get(1).times(x.get(0).log());
    return where(exponent.abs().lt(Expr.of(100.0)), exponent.exp());
  }

  /** The derivative of x^y by x, given x, y and x^y. */
  public static Expr powerSlope(List<Expr> x) {
    Expr power = x.get(2);
    Expr ordinary = power.gt(Expr.of(1e-100)).and(power.lt(Expr.of(1e100)));
    return where(ordinary.and(x.get(0).gt(ZERO)), x.get(1).times(power.over(x.get(0))));
  }
}
