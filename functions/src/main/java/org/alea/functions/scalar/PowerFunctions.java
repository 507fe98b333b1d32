package org.alea.functions.scalar;

import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import org.alea.ad.define.Definitions;
import org.alea.ad.define.Shortcuts;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Elementary;

/** Powers, roots, exponentials and logarithms. */
public final class PowerFunctions {

  private static final double LOG_TEN = 2.302585092994046;

  private static final Primitive POWER_SLOPE =
      Primitive.ternary("pow'", PowerFunctions::powerSlope, Primitive.DIFFERENCED)
          .withShortcut(Shortcuts::powerSlope);
  private static final Primitive POWER =
      Primitive.binary(
              "pow",
              PowerFunctions::power,
              (x, power, by) ->
                  by == 0
                      ? POWER_SLOPE.of(x.get(0), x.get(1), power)
                      : power.weighting(x.get(0).log()))
          .withShortcut(Shortcuts::power);
  private static final Primitive CUBE_ROOT =
      Primitive.unary("cbrt", Math::cbrt, (_, root, _) -> root.square().times(3).inverse());
  private static final Primitive EXP2 =
      Primitive.unary(
          "exp2", x -> Math.pow(2, x), (_, power, _) -> power.times(Elementary.LOG_TWO));
  private static final Primitive LOG2 =
      Primitive.unary(
          "log2", Elementary::log2, (x, _, _) -> x.get(0).times(Elementary.LOG_TWO).inverse());
  private static final Primitive LOG10 =
      Primitive.unary("log10", Math::log10, (x, _, _) -> x.get(0).times(LOG_TEN).inverse());
  private static final Primitive LDEXP =
      Primitive.binary(
          "ldexp",
          (x, n) -> Math.scalb(x, (int) n),
          (x, _, by) -> by == 0 ? EXP2.of(x.get(1)) : Expr.of(0.0));

  private PowerFunctions() {}

  public static void define(Definitions definitions) {
    unary(definitions, "exp", Op.EXP);
    unary(definitions, "log", Op.LOG);
    unary(definitions, "sqrt", Op.SQRT);
    unary(definitions, "square", Op.SQUARE);
    unary(definitions, "cbrt", CUBE_ROOT);
    unary(definitions, "exp2", EXP2);
    unary(definitions, "expm1", (_, x) -> Special.expm1(x));
    unary(definitions, "log2", LOG2);
    unary(definitions, "log10", LOG10);
    LogicFunctions.constant(definitions, "log2", Elementary.LOG_TWO);
    LogicFunctions.constant(definitions, "log10", LOG_TEN);
    unary(definitions, "inv", (_, x) -> x.inverse());
    unary(definitions, "inv_sqrt", (_, x) -> x.sqrt().inverse());
    unary(definitions, "inv_square", (_, x) -> x.square().inverse());
    unary(definitions, "log1p", (call, x) -> Domain.atLeast(call, "x", x, -1).log1p());
    unary(definitions, "log1m", (call, x) -> Domain.atMost(call, "x", x, 1).negate().log1p());
    binary(definitions, "pow", (_, x, y) -> pow(x, y));
    binary(definitions, "lmultiply", (_, x, y) -> multiplyLog(x, y));
    binary(definitions, "ldexp", Vectorized.REAL_INT, (_, x, n) -> LDEXP.of(x, n));
  }

  /** x^y. The usual constant exponents become operations that have vector kernels. */
  public static Expr pow(Expr base, Expr exponent) {
    Expr x = base.toReal();
    if (exponent.is(1) || exponent.is(-1)) {
      return exponent.is(1) ? x : x.inverse();
    }
    if (exponent.is(2) || exponent.is(-2)) {
      return exponent.is(2) ? x.square() : x.square().inverse();
    }
    if (exponent.is(0.5) || exponent.is(-0.5)) {
      return exponent.is(0.5) ? x.sqrt() : x.sqrt().inverse();
    }
    if (!x.isStatic() && (exponent.is(3) || exponent.is(4))) {
      return exponent.is(3) ? x.square().times(x) : x.square().square();
    }
    return POWER.of(x, exponent);
  }

  // Java gives NaN for these two cases, and C gives 1.
  private static double power(double x, double y) {
    return x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y);
  }

  // At zero an infinite slope counts as flat, as in Stan: such a base is nearly always a data zero.
  private static double powerSlope(double x, double y, double power) {
    if (x == 0 || y == 0) {
      return y == 1 ? 1 : 0;
    }
    boolean ordinary = Math.abs(power) >= Double.MIN_NORMAL && Double.isFinite(power);
    return y * (ordinary ? power / x : Math.pow(x, y - 1));
  }

  // Only 0 log 0 is special: zero times the logarithm of a negative number stays NaN.
  private static Expr multiplyLog(Expr x, Expr y) {
    return Expr.select(y.ge(Expr.of(0)), x.weighting(y.log()), Expr.of(Double.NaN));
  }
}
