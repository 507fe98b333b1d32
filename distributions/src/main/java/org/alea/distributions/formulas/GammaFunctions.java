package org.alea.distributions.formulas;

import org.alea.ad.define.Shortcuts;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.GammaRatios;
import org.alea.math.special.Beta;
import org.alea.math.special.Gamma;

/**
 * Ratios of gamma functions, which a difference of log-gammas would lose at large arguments. Each
 * primitive has a class of its own, so that a program links only those it uses.
 */
public final class GammaFunctions {
  private GammaFunctions() {}

  /** Returns log B(a, b). */
  public static Expr logBeta(Expr a, Expr b) {
    return LogBeta.OF.of(a, b);
  }

  /** Returns the logarithm of "n choose k", for integers. */
  public static Expr logChoose(Expr n, Expr k) {
    return LogChoose.OF.of(n, k);
  }

  /** Returns log(n!). */
  public static Expr logFactorial(Expr n) {
    return n.plus(1.0).logGamma();
  }

  /** Returns log(Gamma(x + n) / Gamma(x)). */
  public static Expr logRising(Expr x, Expr n) {
    return LogRising.OF.of(x, n);
  }

  /** Returns log(Gamma(x + n) / (Gamma(x) x^n)), for an n that has no derivative. */
  public static Expr logRisingOverPower(Expr x, Expr n) {
    return LogRisingOverPower.OF.of(x, n);
  }

  /** Returns log(x^a (1 - x)^b / B(a, b)), given the log odds of x. */
  public static Expr logBetaKernel(Expr a, Expr b, Expr logOdds) {
    return LogBetaKernel.OF.of(a, b, logOdds);
  }

  private static Expr digammaDifference(Expr x, Expr step) {
    return DigammaDifference.OF.of(x, step);
  }

  private static final class DigammaDifference {
    static final Primitive OF =
        Primitive.binary("digamma_difference", Gamma::digammaDifference, Primitive.DIFFERENCED)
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
        Primitive.binary("log_choose", Beta::logChoose, Primitive.DIFFERENCED);
  }

  private static final class LogRising {
    static final Primitive OF =
        Primitive.binary(
                "log_rising",
                GammaRatios::logRising,
                (x, _, by) ->
                    by == 0
                        ? digammaDifference(x.get(0), x.get(1))
                        : Op.DIGAMMA.of(x.get(0).plus(x.get(1))))
            .withShortcut(Shortcuts::logRising);
  }

  private static final class LogRisingOverPower {
    static final Primitive SLOPE =
        Primitive.binary(
                "log_rising_over_power_slope",
                GammaRatios::logRisingOverPowerSlope,
                Primitive.DIFFERENCED)
            .withShortcut(x -> Shortcuts.digammaDifference(x).minus(x.get(1).over(x.get(0))));
    static final Primitive OF =
        Primitive.binary(
                "log_rising_over_power",
                GammaRatios::logRisingOverPower,
                (x, _, by) -> by == 0 ? SLOPE.of(x.get(0), x.get(1)) : Expr.of(0.0))
            .withShortcut(x -> Shortcuts.logRising(x).minus(x.get(1).times(x.get(0).log())));
  }

  private static final class LogBetaKernel {
    static final Primitive OF =
        Primitive.ternary(
            "log_beta_kernel",
            GammaRatios::logBetaKernel,
            (x, _, by) -> {
              Expr logOdds = x.get(2);
              if (by == 2) {
                Expr gain = x.get(0).times(logOdds.negate().invLogit());
                return gain.minus(x.get(1).times(logOdds.invLogit()));
              }
              Expr logShare = Logarithms.logInvLogit(by == 0 ? logOdds : logOdds.negate());
              return digammaDifference(x.get(by), x.get(1 - by)).plus(logShare);
            });
  }
}
