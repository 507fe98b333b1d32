package org.alea.functions.scalar;

import static org.alea.functions.scalar.Domain.atLeast;
import static org.alea.functions.scalar.Vectorized.binary;
import static org.alea.functions.scalar.Vectorized.unary;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Bessel;
import org.alea.math.special.Lambert;
import org.alea.math.special.ModifiedBessel;
import org.alea.math.special.OwensT;

/** The Bessel functions, Owen's T and Lambert's W. */
public final class BesselFunctions {
  private static final Primitive J = bessel("bessel_first_kind", Bessel::first, 0.5, -0.5);
  private static final Primitive Y = bessel("bessel_second_kind", Bessel::second, 0.5, -0.5);
  private static final Primitive I =
      bessel("modified_bessel_first_kind", ModifiedBessel::first, 0.5, 0.5);
  private static final Primitive K =
      bessel("modified_bessel_second_kind", ModifiedBessel::second, -0.5, -0.5);

  private static final List<Primitive> LOG_I_SLOPES =
      List.of(
          Primitive.binary(
              "log_I_by_order", ModifiedBessel::logISlopeByOrder, Primitive.DIFFERENCED),
          Primitive.binary("log_I'", ModifiedBessel::logISlope, Primitive.DIFFERENCED));
  private static final Primitive LOG_I =
      Primitive.binary(
          "log_modified_bessel_first_kind",
          ModifiedBessel::logI,
          (x, _, by) -> LOG_I_SLOPES.get(by).of(x.get(0), x.get(1)));

  private static final Primitive OWENS_T =
      Primitive.binary("owens_t", OwensT::of, BesselFunctions::owensSlope);
  private static final Primitive W0 =
      Primitive.unary(
          "lambert_w0", Lambert::principal, (_, w, _) -> w.negate().exp().over(w.plus(1)));
  private static final Primitive WM1 =
      Primitive.unary("lambert_wm1", Lambert::lower, (x, w, _) -> w.over(w.plus(1)).over(x.get(0)));

  private BesselFunctions() {}

  public static void define(Definitions definitions) {
    for (Primitive function : List.of(J, I)) {
      binary(
          definitions,
          function.toString(),
          Vectorized.INT_REAL,
          (call, n, x) -> function.of(n, Domain.number(call, "x", x)));
    }
    for (Primitive function : List.of(Y, K)) {
      binary(
          definitions,
          function.toString(),
          Vectorized.INT_REAL,
          (call, n, x) -> function.of(n, atLeast(call, "x", x, 0)));
    }
    binary(
        definitions,
        LOG_I.toString(),
        (call, v, z) ->
            LOG_I.of(
                atLeast(call, "v", Domain.number(call, "v", v), -1),
                atLeast(call, "z", Domain.number(call, "z", z), 0)));
    binary(definitions, "owens_t", (_, h, a) -> OWENS_T.of(h, a));
    unary(definitions, "lambert_w0", (call, x) -> W0.of(pastBranchPoint(call, x)));
    unary(
        definitions,
        "lambert_wm1",
        (call, x) -> WM1.of(Domain.atMost(call, "x", pastBranchPoint(call, x), 0)));
  }

  /** A function whose slope is a weighted sum of its values at the two neighbouring orders. */
  private static Primitive bessel(
      String name, DoubleBinaryOperator value, double below, double above) {
    Primitive slope =
        Primitive.binary(
            name + "'",
            (n, x) -> below * value.applyAsDouble(n - 1, x) + above * value.applyAsDouble(n + 1, x),
            Primitive.DIFFERENCED);
    return Primitive.binary(
        name, value, (x, _, by) -> by == 0 ? Expr.of(0.0) : slope.of(x.get(0), x.get(1)));
  }

  private static Expr owensSlope(List<Expr> x, Expr result, int by) {
    Expr h = x.get(0);
    Expr a = x.get(1);
    if (by == 0) {
      return NormalFunctions.DENSITY
          .of(h)
          .times(NormalFunctions.ERF.of(h.weighting(a).over(Math.sqrt(2))))
          .times(-0.5);
    }
    Expr spread = a.square().plus(1);
    return h.square().weighting(spread).times(-0.5).exp().over(spread.times(Math.TAU));
  }

  private static Expr pastBranchPoint(Call call, Expr x) {
    return Domain.check(call, "x", x, x.ge(Expr.of(Lambert.BRANCH_POINT)), "at least -1/e");
  }
}
