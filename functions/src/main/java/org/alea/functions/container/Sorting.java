package org.alea.functions.container;

import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/** Sorting, ranks and quantiles. A kernel finds the order, and derivatives follow the elements. */
public final class Sorting {
  private static final String REALS = "array[] real|vector|row_vector";
  private static final String ANY = "array[] int|" + REALS;

  private Sorting() {}

  public static void define(Definitions definitions) {
    definitions.add("sort_asc", "$1(" + ANY + ")", call -> sorted(call, 1));
    definitions.add("sort_desc", "$1(" + ANY + ")", call -> sorted(call, -1));
    definitions.add("sort_indices_asc", "array[] int(" + ANY + ")", call -> indices(call, 1));
    definitions.add("sort_indices_desc", "array[] int(" + ANY + ")", call -> indices(call, -1));
    definitions.add("rank", "int(" + ANY + ", int)", Sorting::rank);
    definitions.add("quantile", "$2(" + REALS + ", real|array[] real)", Sorting::quantile);
  }

  private static Tensor order(Code code, Tensor x, int direction) {
    return code.call("sort", OrderKernel::new)
        .numbers(Expr.of(direction))
        .inputs(x)
        .run(Type.INT.withArrayRank(1), x.dim(0));
  }

  private static Tensor sorted(Call call, int direction) {
    Tensor x = call.stored(0);
    Checks.of(call).each("the container", x, Expr::isNumber, "a number");
    Tensor order = order(call.code(), x, direction);
    return Matrices.sequence(x.type(), x.dim(0), i -> x.at(order.at(i)));
  }

  private static Tensor indices(Call call, int direction) {
    Tensor order = order(call.code(), call.tensor(0), direction);
    return Matrices.sequence(order.type(), order.dim(0), i -> order.at(i).plus(1));
  }

  private static Tensor rank(Call call) {
    Code code = call.code();
    Tensor x = call.stored(0);
    Expr chosen = code.let(x.at(code.index("rank", code.let(call.scalar(1)), x.dim(0))));
    return Tensor.of(
        Reductions.fold(code, x, Expr.of(0), (count, other) -> count.plus(other.lt(chosen))));
  }

  /** Definition 7 of Hyndman and Fan (1996). */
  private static Tensor quantile(Call call) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    Tensor probabilities = call.stored(1);
    checks.probability("the probability", probabilities);
    checks.notEmpty("the sample", call.tensor(0));
    Tensor sorted = sorted(call, 1);
    Expr last = sorted.dim(0).minus(1);
    return probabilities.map(
        probability -> {
          Expr position = code.let(probability.times(last));
          Expr below = code.let(Op.TO_INT.of(position));
          Expr share = position.minus(below);
          Expr upper = sorted.at(below.plus(1).min(last));
          return share.oneMinus().times(sorted.at(below)).plus(share.weighting(upper));
        });
  }

  /** The zero-based indices in order of their elements, by a stable merge sort. */
  private static final class OrderKernel implements Kernel {
    private int[] merged = {};

    @Override
    public void forward(Operands operands) {
      Operand x = operands.input(0);
      int[] order = operands.output(0).ints();
      int n = x.length();
      merged = merged.length < n ? new int[n] : merged;
      for (int i = 0; i < n; i++) {
        order[i] = i;
      }
      sort(x, operands.number(0), order, 0, n);
    }

    private void sort(Operand x, double direction, int[] order, int from, int until) {
      if (until - from < 2) {
        return;
      }
      int middle = (from + until) >>> 1;
      sort(x, direction, order, from, middle);
      sort(x, direction, order, middle, until);
      int left = from;
      int right = middle;
      for (int i = from; i < until; i++) {
        boolean fromRight =
            left == middle
                || (right < until
                    && direction * x.get(order[right]) < direction * x.get(order[left]));
        merged[i] = order[fromRight ? right++ : left++];
      }
      System.arraycopy(merged, from, order, from, until - from);
    }
  }
}
