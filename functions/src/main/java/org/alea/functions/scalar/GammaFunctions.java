package org.alea.functions.scalar;

import static org.alea.functions.scalar.Domain.atLeast;
import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Factorials;
import org.alea.math.special.Gamma;

/** The gamma and beta functions, factorials and binomial coefficients. */
public final class GammaFunctions {
  private static final Primitive RISING_SLOPE =
      Primitive.binary("rising_factorial'", Factorials::risingSlope, Primitive.DIFFERENCED);

  private static final Primitive GAMMA =
      Primitive.unary("tgamma", Gamma::gamma, (x, gamma, _) -> gamma.times(digamma(x.get(0))));
  private static final Primitive RISING =
      Primitive.binary(
          "rising_factorial",
          Factorials::rising,
          (x, _, by) -> by == 0 ? RISING_SLOPE.of(x.get(0), x.get(1)) : Expr.of(0.0));
  private static final Primitive CHOOSE =
      Primitive.binary("choose", Factorials::choose, Primitive.FLAT);

  private GammaFunctions() {}

  public static void define(Definitions definitions) {
    unary(definitions, "lgamma", Op.LOG_GAMMA);
    unary(definitions, "digamma", Op.DIGAMMA);
    unary(definitions, "trigamma", Op.TRIGAMMA);
    unary(definitions, "tgamma", GammaFunctions::gamma);
    binary(definitions, "lmgamma", Vectorized.INT_REAL, GammaFunctions::logMultivariateGamma);
    binary(
        definitions,
        "lbeta",
        (call, a, b) -> Special.logBeta(atLeast(call, "alpha", a, 0), atLeast(call, "beta", b, 0)));
    binary(definitions, "beta", (_, a, b) -> beta(a, b));
    binary(definitions, "lchoose", GammaFunctions::logChoose);
    binary(
        definitions,
        "choose",
        Vectorized.INT_INT,
        (call, n, k) ->
            Domain.integer(
                call, "the result", CHOOSE.of(atLeast(call, "n", n, 0), atLeast(call, "k", k, 0))));
    binary(
        definitions,
        "log_rising_factorial",
        (call, x, n) -> Special.logRising(Domain.positive(call, "x", x), n));
    binary(
        definitions,
        "log_falling_factorial",
        (call, x, n) ->
            Special.logRising(Domain.positive(call, "x", x).plus(1), n.negate()).negate());
    factorial(definitions, "rising_factorial", (_, x, n) -> RISING.of(x, n));
    factorial(definitions, "falling_factorial", (_, x, n) -> falling(x, n));
  }

  private static void factorial(Definitions definitions, String name, Vectorized.Binary product) {
    Vectorized.Binary checked =
        (call, x, n) ->
            product.of(call, Domain.number(call, "x", x).toReal(), atLeast(call, "n", n, 0));
    binary(
        definitions,
        name,
        Vectorized.INT_INT,
        (call, x, n) -> Domain.integer(call, "the result for an int x", checked.of(call, x, n)));
    binary(definitions, name, Vectorized.REAL_INT, checked);
  }

  private static Expr falling(Expr x, Expr n) {
    return Op.REMAINDER.of(n, Expr.of(2)).times(2).oneMinus().times(RISING.of(x.negate(), n));
  }

  private static Expr digamma(Expr x) {
    return Op.DIGAMMA.of(x);
  }

  private static Expr gamma(Call call, Expr x) {
    Expr value = GAMMA.of(x);
    Expr pole = x.eq(Expr.of(0)).or(x.isFinite().and(value.isNumber().not()));
    Domain.check(call, "x", x, pole.not(), "neither zero nor a negative integer");
    return value;
  }

  private static Expr beta(Expr a, Expr b) {
    Expr general = a.logGamma().plus(b.logGamma()).minus(a.plus(b).logGamma());
    return Expr.select(a.min(b).ge(Expr.of(0)), Special.logBeta(a, b), general).exp();
  }

  private static Expr logMultivariateGamma(Call call, Expr size, Expr x) {
    Expr k = call.code().let(atLeast(call, "n", size, 0));
    Expr at = call.code().let(x);
    Expr sum = call.code().sum(k, j -> at.minus(j.times(0.5)).logGamma());
    return sum.plus(k.times(0.25 * Math.log(Math.PI)).times(k.minus(1)));
  }

  private static Expr logChoose(Call call, Expr n, Expr k) {
    atLeast(call, "x - y", n.minus(k), -1);
    return Special.logChoose(atLeast(call, "x", n, -1), atLeast(call, "y", k, -1));
  }
}
