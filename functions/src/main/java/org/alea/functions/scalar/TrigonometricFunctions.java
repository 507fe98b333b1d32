package org.alea.functions.scalar;

import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Hyperbolic;

/** The circular and hyperbolic functions, and their inverses. */
public final class TrigonometricFunctions {

  private static final Primitive TAN =
      Primitive.unary("tan", Math::tan, (_, tan, _) -> tan.square().plus(1));
  private static final Primitive ASIN =
      primitive("asin", Math::asin, x -> oneMinusSquare(x).sqrt().inverse());
  private static final Primitive ACOS =
      primitive("acos", Math::acos, x -> oneMinusSquare(x).sqrt().inverse().negate());
  private static final Primitive ATAN =
      primitive("atan", Math::atan, x -> x.square().plus(1).inverse());
  private static final Primitive HYPOT =
      Primitive.binary(
          "hypot", Math::hypot, (x, length, by) -> x.get(by).weighting(length.inverse()));
  private static final Primitive ATAN2 =
      Primitive.binary("atan2", Math::atan2, TrigonometricFunctions::angleSlope);

  private static final Primitive SINH =
      primitive("sinh", Math::sinh, x -> TrigonometricFunctions.COSH.of(x));
  private static final Primitive COSH = primitive("cosh", Math::cosh, SINH::of);

  private static final Primitive ASINH =
      primitive("asinh", Hyperbolic::asinh, x -> HYPOT.of(x, Expr.of(1)).inverse());
  private static final Primitive ACOSH =
      primitive(
          "acosh", Hyperbolic::acosh, x -> x.minus(1).sqrt().times(x.plus(1).sqrt()).inverse());
  private static final Primitive ATANH =
      primitive("atanh", Hyperbolic::atanh, x -> oneMinusSquare(x).inverse());

  private TrigonometricFunctions() {}

  public static void define(Definitions definitions) {
    for (Primitive function : List.of(TAN, ASIN, ACOS, ATAN, SINH, COSH, ASINH)) {
      unary(definitions, function.toString(), function);
    }
    unary(definitions, "sin", (_, x) -> Special.sin(x));
    unary(definitions, "cos", (_, x) -> Special.cos(x));
    unary(definitions, "tanh", (_, x) -> Special.tanh(x));
    unary(definitions, "acosh", (call, x) -> ACOSH.of(Domain.atLeast(call, "x", x, 1)));
    unary(definitions, "atanh", (call, x) -> ATANH.of(Domain.within(call, "x", x, -1, 1)));
    binary(definitions, "atan2", (_, y, x) -> ATAN2.of(y, x));
    binary(definitions, "hypot", (_, x, y) -> HYPOT.of(x, y));
  }

  private static Primitive primitive(
      String name, DoubleUnaryOperator value, UnaryOperator<Expr> slope) {
    return Primitive.unary(name, value, (x, _, _) -> slope.apply(x.get(0)));
  }

  private static Expr oneMinusSquare(Expr x) {
    return x.oneMinus().times(x.plus(1));
  }

  private static Expr angleSlope(List<Expr> point, Expr angle, int by) {
    Expr length = HYPOT.of(point.get(0), point.get(1));
    return (by == 0 ? point.get(1) : point.get(0).negate()).over(length).over(length);
  }
}
