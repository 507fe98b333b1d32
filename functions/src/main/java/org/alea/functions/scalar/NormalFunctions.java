package org.alea.functions.scalar;

import static org.alea.functions.scalar.Vectorized.unary;

import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Shortcuts;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Erf;
import org.alea.math.special.Normal;

/** The error function, the standard normal distribution function, and their inverses. */
public final class NormalFunctions {
  static final Primitive DENSITY =
      Primitive.unary("phi", Normal::density, (x, phi, _) -> phi.weighting(x.get(0)).negate())
          .withShortcut(Shortcuts::normalDensity);

  static final Primitive ERF = Primitive.unary("erf", Erf::erf, (x, _, _) -> erfSlope(x.get(0)));
  private static final Primitive ERFC =
      Primitive.unary("erfc", Erf::erfc, (x, _, _) -> erfSlope(x.get(0)).negate());
  private static final Primitive INV_ERFC =
      Primitive.unary("inv_erfc", Erf::inverseErfc, (_, x, _) -> erfSlope(x).inverse().negate());
  private static final Primitive CDF =
      Primitive.unary("Phi", Normal::cdf, (x, _, _) -> DENSITY.of(x.get(0)))
          .withShortcut(Shortcuts::normalCdf);
  private static final Primitive QUANTILE =
      Primitive.unary("inv_Phi", Normal::quantile, (_, x, _) -> DENSITY.of(x).inverse());
  private static final Primitive QUANTILE_OF_LOG =
      Primitive.unary(
          "std_normal_log_qf",
          Normal::quantileOfLog,
          (_, x, _) -> Special.normalLogCdfSlope(x).inverse());

  private NormalFunctions() {}

  public static void define(Definitions definitions) {
    unary(definitions, "erf", ERF);
    unary(definitions, "erfc", ERFC);
    unary(definitions, "inv_erfc", (call, y) -> INV_ERFC.of(Domain.within(call, "x", y, 0, 2)));
    unary(definitions, "Phi", (call, x) -> CDF.of(Domain.number(call, "x", x)));
    unary(definitions, "inv_Phi", NormalFunctions::quantile);
    unary(definitions, "std_normal_qf", NormalFunctions::quantile);
    unary(
        definitions,
        "std_normal_log_qf",
        (call, x) ->
            QUANTILE_OF_LOG.of(
                Domain.check(call, "the log probability", x, x.le(Expr.of(0)), "at most 0")));
  }

  private static Expr quantile(Call call, Expr p) {
    return QUANTILE.of(Domain.probability(call, "the probability", p));
  }

  private static Expr erfSlope(Expr x) {
    return x.square().negate().exp().times(Erf.TWO_OVER_SQRT_PI);
  }
}
