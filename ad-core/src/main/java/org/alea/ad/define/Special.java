package org.alea.ad.define;

import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.GammaRatios;
import org.alea.math.special.Beta;
import org.alea.math.special.Elementary;
import org.alea.math.special.Gamma;
import org.alea.math.special.Normal;

/**
 * The special functions that both the function library and the distributions are written with. Each
 * has a class of its own, so that a program links only those it uses.
 */
public final class Special {
  private Special() {}

  /** e^x - 1. */
  public static Expr expm1(Expr x) {
    return Expm1.OF.of(x);
  }

  /** log(1 - e^x). */
  public static Expr log1mExp(Expr x) {
    return Log1mExp.OF.of(x);
  }

  /** The derivative of {@link #log1mExp}. */
  public static Expr log1mExpSlope(Expr x) {
    return Log1mExp.SLOPE.of(x);
  }

  public static Expr sin(Expr x) {
    return Circular.SIN.of(x);
  }

  public static Expr cos(Expr x) {
    return Circular.COS.of(x);
  }

  public static Expr tanh(Expr x) {
    return Tanh.OF.of(x);
  }

  /** The logarithm of the standard normal CDF. */
  public static Expr normalLogCdf(Expr z) {
    return NormalLogCdf.OF.of(z);
  }

  /** The derivative of {@link #normalLogCdf}. */
  public static Expr normalLogCdfSlope(Expr z) {
    return NormalLogCdf.SLOPE.of(z);
  }

  /** digamma(x + step) - digamma(x), without cancellation. */
  public static Expr digammaDifference(Expr x, Expr step) {
    return DigammaDifference.OF.of(x, step);
  }

  /** log B(a, b). */
  public static Expr logBeta(Expr a, Expr b) {
    return LogBeta.OF.of(a, b);
  }

  /** The logarithm of "n choose k". */
  public static Expr logChoose(Expr n, Expr k) {
    return LogChoose.OF.of(n, k);
  }

  /** log(Gamma(x + n) / Gamma(x)). */
  public static Expr logRising(Expr x, Expr n) {
    return LogRising.OF.of(x, n);
  }

  /** The same with all its digits near 0 in a table too, for a tail whose complement is taken. */
  public static Expr exactLogRising(Expr x, Expr n) {
    return LogRising.EXACT.of(x, n);
  }

  private static final class Expm1 {
    static final Primitive OF =
        Primitive.unary("expm1", Elementary::expm1, (x, _, _) -> x.getFirst().exp())
            .withShortcut(Shortcuts::expm1);
  }

  private static final class Log1mExp {
    // The absolute value keeps the sign of the pole at zero, whichever zero it is.
    static final Primitive SLOPE =
        Primitive.unary(
                "log1m_exp_slope",
                x -> Elementary.exp(x) / Elementary.expm1(-Math.abs(x)),
                (_, slope, _) -> slope.times(slope.oneMinus()))
            .withShortcut(Shortcuts::log1mExpSlope);
    static final Primitive OF =
        Primitive.unary("log1m_exp", Elementary::log1mExp, (x, _, _) -> SLOPE.of(x.getFirst()))
            .withShortcut(Shortcuts::log1mExp);
  }

  private static final class Circular {
    static final Primitive SIN = Primitive.unary("sin", Math::sin, (x, _, _) -> cos(x.getFirst()));
    static final Primitive COS =
        Primitive.unary("cos", Math::cos, (x, _, _) -> sin(x.getFirst()).negate());
  }

  private static final class Tanh {
    static final Primitive OF =
        Primitive.unary("tanh", Math::tanh, (x, _, _) -> Slope.OF.of(x.getFirst()))
            .withShortcut(Shortcuts::tanh);

    /** Taken as 1 - tanh^2, it would vanish beyond 19. */
    private static final class Slope {
      static final Primitive OF =
          Primitive.unary(
                  "tanh_slope",
                  x -> {
                    double small = Elementary.exp(-2 * Math.abs(x));
                    return 4 * small / ((1 + small) * (1 + small));
                  },
                  (x, slope, _) -> slope.times(tanh(x.getFirst())).times(-2))
              .withShortcut(
                  x -> {
                    Expr small = x.getFirst().abs().times(-2).exp();
                    return small.times(4).over(small.plus(1).square());
                  });
    }
  }

  private static final class NormalLogCdf {
    static final Primitive SLOPE =
        Primitive.unary(
                "normal_log_cdf_slope",
                Normal::logCdfSlope,
                (x, slope, _) -> slope.weighting(slope.plus(x.getFirst())).negate())
            .withShortcut(Shortcuts::normalLogCdfSlope);
    static final Primitive OF =
        Primitive.unary("normal_log_cdf", Normal::logCdf, (x, _, _) -> SLOPE.of(x.getFirst()))
            .withShortcut(Shortcuts::normalLogCdf);
  }

  private static final class DigammaDifference {
    static final Primitive OF =
        Primitive.binary(
                "digamma_difference",
                Gamma::digammaDifference,
                (x, _, by) -> {
                  Expr above = Op.TRIGAMMA.of(x.get(0).plus(x.get(1)));
                  return by == 0 ? above.minus(Op.TRIGAMMA.of(x.get(0))) : above;
                })
            .withShortcut(Shortcuts::digammaDifference);
  }

  private static final class LogBeta {
    static final Primitive OF =
        Primitive.binary(
                "log_beta",
                Beta::logBeta,
                (x, _, by) -> digammaDifference(x.get(by), x.get(1 - by)).negate())
            .withShortcut(Shortcuts::logBeta);
  }

  private static final class LogChoose {
    static final Primitive OF =
        Primitive.binary(
            "log_choose",
            Beta::logChoose,
            (x, _, by) -> {
              Expr k = x.get(1);
              Expr rest = x.get(0).minus(k).plus(1);
              return by == 0
                  ? digammaDifference(rest, k)
                  : Op.DIGAMMA.of(rest).minus(Op.DIGAMMA.of(k.plus(1)));
            });
  }

  private static final class LogRising {
    static final Primitive EXACT =
        Primitive.binary(
            "log_rising",
            GammaRatios::logRising,
            (x, _, by) ->
                by == 0
                    ? digammaDifference(x.get(0), x.get(1))
                    : Op.DIGAMMA.of(x.get(0).plus(x.get(1))));
    static final Primitive OF = EXACT.withShortcut(Shortcuts::logRising);
  }
}
