package org.alea.functions.container;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;

/** Sums, products, extremes, moments and distances. */
public final class Summaries {
  private static final String REALS = "real(array[] real|vector|row_vector|matrix)";
  private static final String SEQUENCE = "array[] real|vector|row_vector";
  private static final String INTS = "int(array[] int)";
  private static final String PAIR = "real(vector|row_vector, vector|row_vector)";

  private Summaries() {}

  public static void define(Definitions definitions) {
    fold(definitions, "sum", Op.ADD, Expr.of(0), Expr.of(0.0));
    fold(definitions, "prod", Op.MULTIPLY, Expr.of(1), Expr.of(1.0));
    fold(definitions, "min", Op.MIN, Expr.of(Integer.MAX_VALUE), Expr.of(Double.POSITIVE_INFINITY));
    fold(definitions, "max", Op.MAX, Expr.of(Integer.MIN_VALUE), Expr.of(Double.NEGATIVE_INFINITY));
    definitions.add("min", "int(int, int)", call -> Tensor.of(call.scalar(0).min(call.scalar(1))));
    definitions.add("max", "int(int, int)", call -> Tensor.of(call.scalar(0).max(call.scalar(1))));
    definitions.add("cumulative_sum", "$1(array[] int|" + SEQUENCE + ")", Summaries::cumulativeSum);

    real(definitions, "mean", REALS, call -> mean(call, call.tensor(0)));
    real(definitions, "variance", REALS, Summaries::variance);
    real(definitions, "sd", REALS, call -> root(call.code(), variance(call)));

    real(definitions, "dot_product", PAIR, call -> sumOfPairs(call, Expr::times));
    real(
        definitions,
        "dot_product",
        "real(array[] real, array[] real)",
        call -> sumOfPairs(call, Expr::times));
    real(definitions, "dot_self", "real(vector|row_vector)", Summaries::squaredLength);
    real(definitions, "norm1", "real(" + SEQUENCE + ")", Summaries::absoluteSum);
    real(definitions, "norm2", "real(" + SEQUENCE + ")", c -> root(c.code(), squaredLength(c)));
    real(definitions, "squared_distance", PAIR, Summaries::squaredDistance);
    real(definitions, "squared_distance", "real(real, real)", Summaries::squaredDistance);
    real(definitions, "distance", PAIR, call -> root(call.code(), squaredDistance(call)));
  }

  private static void real(
      Definitions definitions, String name, String signature, Function<Call, Expr> body) {
    definitions.add(name, signature, call -> Tensor.of(body.apply(call)));
  }

  private static void fold(Definitions definitions, String name, Op op, Expr noInt, Expr noReal) {
    Overload.Body body =
        call -> {
          Tensor x = call.tensor(0);
          boolean integer = x.type().isInteger();
          if (integer && (op == Op.MIN || op == Op.MAX)) {
            Checks.of(call).notEmpty("an array of integers", x);
          }
          if (!integer && (op == Op.MIN || op == Op.MAX)) {
            return Tensor.of(extreme(call.code(), call.stored(0), op == Op.MIN, noReal));
          }
          return Tensor.of(Reductions.fold(call.code(), x, integer ? noInt : noReal, op::of));
        };
    definitions.add(name, INTS, body);
    definitions.add(name, REALS, body);
  }

  private static Tensor cumulativeSum(Call call) {
    Code code = call.code();
    Tensor x = call.tensor(0);
    Tensor sums = code.allocate("", x.type(), x.dims());
    Register total = code.variable("", x.type().isInteger() ? Expr.of(0) : Expr.of(0.0));
    code.loop(
        x.dim(0),
        i -> {
          code.assign(total, total.plus(x.at(i)));
          code.set(sums, total, i);
        });
    return sums;
  }

  private static Expr mean(Call call, Tensor x) {
    Checks.of(call).notEmpty("the argument", x);
    return call.code().sum(x.dims(), x::at).over(x.count());
  }

  private static Expr variance(Call call) {
    Tensor x = call.stored(0);
    Expr mean = call.code().let(mean(call, x));
    Expr squares = Reductions.sumOfSquares(call.code(), x.map(value -> value.minus(mean)));
    return squares.over(x.count().minus(1).max(Expr.of(1)));
  }

  /** The square root of a sum of squares, whose kink at zero counts as flat. */
  public static Expr root(Code code, Expr squares) {
    Expr sum = code.let(squares);
    Expr zero = sum.eq(Expr.of(0));
    return Expr.select(zero, Expr.of(0), Expr.select(zero, Expr.of(1), sum).sqrt());
  }

  private static Expr squaredLength(Call call) {
    return Reductions.sumOfSquares(call.code(), call.tensor(0));
  }

  private static Expr absoluteSum(Call call) {
    return call.code().sum(call.tensor(0).dims(), index -> call.tensor(0).at(index).abs());
  }

  private static Expr squaredDistance(Call call) {
    return sumOfPairs(call, (x, y) -> x.minus(y).square());
  }

  private static Expr sumOfPairs(Call call, BinaryOperator<Expr> term) {
    Tensor x = call.tensor(0);
    Tensor y = call.tensor(1);
    List<Expr> dims = call.code().sameDims(call.name(), x, y);
    return call.code().sum(dims, index -> term.apply(x.at(index), y.at(index)));
  }

  /** As in Stan, the result is NaN only if the first element is. */
  private static Expr extreme(Code code, Tensor x, boolean least, Expr ofNone) {
    Expr first = code.choose(x.count().gt(Expr.of(0)), () -> x.flat(Expr.of(0)), () -> ofNone);
    return Reductions.fold(
        code,
        x,
        first,
        (best, next) -> Expr.select(least ? next.lt(best) : next.gt(best), next, best));
  }
}
