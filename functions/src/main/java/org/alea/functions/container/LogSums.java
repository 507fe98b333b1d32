package org.alea.functions.container;

import java.util.function.BiFunction;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.functions.scalar.Vectorized;

/** Sums and mixtures on the log scale, and the softmax. */
public final class LogSums {
  private static final String SEQUENCE = "array[] real|vector|row_vector";

  private LogSums() {}

  public static void define(Definitions definitions) {
    definitions.add(
        "log_sum_exp",
        "real(" + SEQUENCE + "|matrix)",
        call -> Tensor.of(Reductions.logSumExp(call.code(), call.tensor(0))));
    Vectorized.binary(
        definitions, "log_sum_exp", (call, x, y) -> Reductions.logSumExp(call.code(), x, y));
    definitions.add("log_mix", "real(real, real, real)", LogSums::mixTwo);
    definitions.add("log_mix", "real(" + SEQUENCE + ", array[] real|vectors)", LogSums::mixMany);
    definitions.add("softmax", "$1(vectors)", call -> eachVector(call, Reductions::softmax));
    definitions.add("log_softmax", "$1(vectors)", call -> eachVector(call, Reductions::logSoftmax));
  }

  private static Tensor eachVector(Call call, BiFunction<Code, Tensor, Tensor> function) {
    Code code = call.code();
    Tensor x = call.tensor(0);
    if (x.rank() == 1) {
      return function.apply(code, x);
    }
    Tensor result = code.allocate("", x.type(), x.dims());
    code.loop(x.dim(0), i -> code.copy(result.part(i), function.apply(code, x.part(i))));
    return result;
  }

  // The weights stay off the log scale in the sum, so that a weight of zero has its derivative.
  private static Tensor mixTwo(Call call) {
    Code code = call.code();
    Expr weight = code.let(call.scalar(0));
    Expr first = code.let(call.scalar(1));
    Expr second = code.let(call.scalar(2));
    Checks checks = Checks.of(call);
    checks.probability("the mixing proportion", Tensor.of(weight));
    checks.number("the first log density", Tensor.of(first));
    checks.number("the second log density", Tensor.of(second));
    Expr largest = weight.log().plus(first).max(weight.negate().log1p().plus(second));
    Expr shift = code.let(Reductions.finite(largest).detach());
    Expr sum = share(weight, first, shift).plus(share(weight.oneMinus(), second, shift));
    return Tensor.of(shift.plus(sum.log()));
  }

  private static Tensor mixMany(Call call) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    Tensor weights = call.stored(0);
    Tensor all = call.tensor(1);
    checks.sameSize(
        "the number of proportions", weights.dim(0), "that of densities", all.dims().getLast());
    checks.probability("the mixing proportions", weights);
    return Tensor.of(
        code.sum(
            all.dims().subList(0, all.rank() - 1),
            observation -> {
              Tensor logs = code.store(all.part(observation));
              checks.number("the log densities", logs);
              Expr count = weights.dim(0);
              Tensor weighted = Matrices.vector(count, k -> weights.at(k).log().plus(logs.at(k)));
              Expr shift = Reductions.shift(code, weighted);
              return shift.plus(
                  code.sum(count, k -> share(weights.at(k), logs.at(k), shift)).log());
            }));
  }

  /** The cap only matters to a weight of zero, where it keeps infinity out of the product. */
  private static Expr share(Expr weight, Expr logDensity, Expr shift) {
    return weight.times(logDensity.minus(shift).exp().min(Expr.of(Double.MAX_VALUE)));
  }
}
