package org.alea.distributions.formulas;

import org.alea.ad.define.Shortcuts;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.GammaRatios;

/**
 * Ratios of gamma functions, which a difference of log-gammas would lose at large arguments. Each
 * primitive has a class of its own, so that a program links only those it uses.
 */
public final class GammaFunctions {
  private GammaFunctions() {}

  /** Returns log(n!). */
  public static Expr logFactorial(Expr n) {
    return n.plus(1.0).logGamma();
  }

  /** Returns log(Gamma(x + n) / (Gamma(x) x^n)), for an n that has no derivative. */
  public static Expr logRisingOverPower(Expr x, Expr n) {
    return LogRisingOverPower.OF.of(x, n);
  }

  /** Returns log(x^a (1 - x)^b / B(a, b)), given the log odds of x. */
  public static Expr logBetaKernel(Expr a, Expr b, Expr logOdds) {
    return LogBetaKernel.OF.of(a, b, logOdds);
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
              return Special.digammaDifference(x.get(by), x.get(1 - by)).plus(logShare);
            });
  }
}
