package org.alea.functions.scalar;

import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Shortcuts;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Elementary;

/** Link functions, and the compositions of exp and log that lose digits when written plainly. */
public final class LinkFunctions {

  private static final Primitive LOGIT =
      Primitive.unary(
          "logit", Elementary::logit, (x, _, _) -> x.get(0).times(x.get(0).oneMinus()).inverse());
  private static final Primitive LOG_DIFF_EXP =
      Primitive.binary("log_diff_exp", Elementary::logDiffExp, LinkFunctions::logDiffExpSlope)
          .withShortcut(Shortcuts::logDiffExp);
  private static final Primitive INV_CLOGLOG =
      Primitive.unary(
              "inv_cloglog",
              x -> -Elementary.expm1(-Elementary.exp(x)),
              (x, _, _) -> x.get(0).min(Expr.of(Double.MAX_VALUE)).minus(x.get(0).exp()).exp())
          .withShortcut(Shortcuts::invCloglog);

  private LinkFunctions() {}

  public static void define(Definitions definitions) {
    unary(definitions, "logit", LOGIT);
    unary(definitions, "inv_logit", Op.INV_LOGIT);
    unary(definitions, "inv_cloglog", INV_CLOGLOG);
    unary(definitions, "log1p_exp", Op.LOG1P_EXP);
    unary(definitions, "log1m_exp", (_, x) -> Special.log1mExp(x));
    unary(definitions, "log_inv_logit", (_, x) -> x.negate().log1pExp().negate());
    unary(definitions, "log1m_inv_logit", (_, x) -> x.log1pExp().negate());
    unary(
        definitions,
        "Phi_approx",
        (_, x) -> x.square().times(0.07056).plus(1.5976).times(x).invLogit());
    binary(definitions, "log_diff_exp", (_, x, y) -> LOG_DIFF_EXP.of(x, y));
    binary(
        definitions,
        "log_inv_logit_diff",
        (_, x, y) -> Special.log1mExp(y.minus(x)).minus(x.negate().log1pExp()).minus(y.log1pExp()));
    binary(definitions, "binary_log_loss", Vectorized.INT_REAL, LinkFunctions::binaryLogLoss);
  }

  private static Expr logDiffExpSlope(List<Expr> x, Expr result, int by) {
    Expr nothingTaken = x.get(1).eq(Expr.of(Double.NEGATIVE_INFINITY));
    Expr slope =
        Expr.select(nothingTaken, Expr.of(0.0), Special.log1mExpSlope(x.get(1).minus(x.get(0))));
    return by == 0 ? slope.oneMinus() : slope;
  }

  private static Expr binaryLogLoss(Call call, Expr outcome, Expr chance) {
    Domain.atMost(call, "y_hat", Expr.select(outcome, Expr.of(0.0), chance), 1);
    return Expr.select(outcome, chance.log(), chance.negate().log1p()).negate();
  }
}
