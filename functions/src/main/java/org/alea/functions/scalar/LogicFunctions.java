package org.alea.functions.scalar;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** The constants, the comparisons and the logical functions. */
public final class LogicFunctions {
  private LogicFunctions() {}

  public static void define(Definitions definitions) {
    constant(definitions, "pi", Math.PI);
    constant(definitions, "e", Math.E);
    constant(definitions, "sqrt2", Math.sqrt(2));
    constant(definitions, "not_a_number", Double.NaN);
    constant(definitions, "positive_infinity", Double.POSITIVE_INFINITY);
    constant(definitions, "negative_infinity", Double.NEGATIVE_INFINITY);
    constant(definitions, "machine_precision", Math.ulp(1.0));

    comparison(definitions, "logical_lt", Expr::lt);
    comparison(definitions, "logical_lte", Expr::le);
    comparison(definitions, "logical_gt", Expr::gt);
    comparison(definitions, "logical_gte", Expr::ge);
    comparison(definitions, "logical_eq", Expr::eq);
    comparison(definitions, "logical_neq", Expr::ne);
    definitions.add(
        "logical_and", "int(int, int)", call -> Tensor.of(call.scalar(0).and(call.scalar(1))));
    definitions.add(
        "logical_or", "int(int, int)", call -> Tensor.of(call.scalar(0).or(call.scalar(1))));
    scalar(definitions, "logical_negation", "int(int)", Expr::not);

    scalar(definitions, "step", "real(real)", x -> x.lt(Expr.of(0)).not().toReal());
    scalar(definitions, "int_step", "int(int|real)", x -> x.gt(Expr.of(0)));
    scalar(definitions, "is_inf", "int(real)", x -> x.abs().eq(Expr.of(Double.POSITIVE_INFINITY)));
    scalar(definitions, "is_nan", "int(real)", x -> x.isNumber().not());
  }

  static void constant(Definitions definitions, String name, double value) {
    definitions.add(name, "real()", _ -> Tensor.of(Expr.of(value)));
  }

  private static void comparison(Definitions definitions, String name, BinaryOperator<Expr> holds) {
    Overload.Body body = call -> Tensor.of(holds.apply(call.scalar(0), call.scalar(1)));
    definitions.add(name, "int(int, int)", body);
    definitions.add(name, "int(real, real)", body);
  }

  private static void scalar(
      Definitions definitions, String name, String signature, UnaryOperator<Expr> value) {
    definitions.add(name, signature, call -> Tensor.of(value.apply(call.scalar(0))));
  }
}
