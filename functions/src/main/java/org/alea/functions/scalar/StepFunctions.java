package org.alea.functions.scalar;

import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import java.util.List;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.jspecify.annotations.Nullable;

/** Rounding, absolute values, bounds, and the other functions that are linear in pieces. */
public final class StepFunctions {
  private static final Primitive FLOOR = Primitive.unary("floor", Math::floor, Primitive.FLAT);
  private static final Primitive CEIL = Primitive.unary("ceil", Math::ceil, Primitive.FLAT);
  private static final Primitive ROUND =
      Primitive.unary("round", StepFunctions::round, Primitive.FLAT);
  private static final Primitive TRUNC =
      Primitive.unary("trunc", StepFunctions::trunc, Primitive.FLAT);
  private static final Primitive FMOD =
      Primitive.binary(
          "fmod",
          (x, y) -> x % y,
          (x, rest, by) -> by == 0 ? Expr.of(1.0) : ROUND.of(rest.minus(x.get(0)).over(x.get(1))));

  private StepFunctions() {}

  public static void define(Definitions definitions) {
    Signature sameType =
        Signature.of(
            "T(T), element by element",
            types -> types.size() == 1 && types.get(0) instanceof Type.Dense type ? type : null);
    definitions.add("abs", sameType, call -> Vectorized.map(call, x -> x[0].abs()));
    unary(definitions, "floor", FLOOR);
    unary(definitions, "ceil", CEIL);
    unary(definitions, "round", ROUND);
    unary(definitions, "trunc", TRUNC);
    binary(definitions, "fmod", (_, x, y) -> FMOD.of(x, y));
    binary(definitions, "fdim", (_, x, y) -> Expr.select(x.le(y), Expr.of(0.0), x.minus(y)));
    binary(definitions, "fmin", (_, x, y) -> Expr.select(x.lt(y).or(y.isNumber().not()), x, y));
    binary(definitions, "fmax", (_, x, y) -> Expr.select(x.gt(y).or(y.isNumber().not()), x, y));
    definitions.add(
        "fma",
        Vectorized.signature("R(T1, T2, T3), element by element", false, false, false, false),
        call -> Vectorized.map(call, x -> x[0].toReal().times(x[1]).plus(x[2])));
    definitions.add(
        "to_int",
        Signature.of("ints(real or real array)", StepFunctions::asIntegers),
        call ->
            Vectorized.map(call, x -> x[0].isInteger() ? x[0] : Domain.integer(call, "x", x[0])));
  }

  private static @Nullable Type asIntegers(List<Type> types) {
    return types.size() == 1
            && types.get(0) instanceof Type.Dense type
            && type.element().rank() == 0
        ? Type.INT.withArrayRank(type.arrayRank())
        : null;
  }

  private static double trunc(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }

  // Halves go away from zero, where Math.round sends them up and Math.rint to the even neighbour.
  private static double round(double x) {
    double whole = trunc(x);
    return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
  }
}
