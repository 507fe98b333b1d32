package org.alea.distributions.definition;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/** The rows of a vectorized call. An argument has one element for each, or one that all share. */
public final class Batch {
  private final Call call;
  private @Nullable Expr count;

  public Batch(Call call) {
    this.call = call;
  }

  /**
   * Adds an argument, and returns its element for each row.
   *
   * @param rank that of one row's element: 0 for a scalar, 1 for a vector
   */
  public Function<Expr, Tensor> add(Tensor argument, int rank) {
    Code code = call.code();
    if (argument.rank() == rank) {
      Tensor shared = rank == 0 ? Tensor.of(code.let(argument.scalar())) : code.store(argument);
      return _ -> shared;
    }
    count = count == null ? argument.dim(0) : code.sameSize(call.name(), count, argument.dim(0));
    return row -> argument.part(row);
  }

  public Expr count() {
    return count == null ? Expr.of(1) : count;
  }

  /** The sum of a term for each row, as one loop. */
  public Expr sum(UnaryOperator<Expr> term) {
    return count == null ? term.apply(Expr.of(0)) : call.code().sumOfRows(count, term);
  }

  /**
   * Adds an argument of vectors, and derives something from each: once, before the loop, if all
   * rows share the vector.
   */
  public <T> Function<Expr, T> derive(Tensor vectors, Function<Tensor, T> derivation) {
    Function<Expr, Tensor> rows = add(vectors, 1);
    if (vectors.rank() > 1) {
      return row -> derivation.apply(call.code().store(rows.apply(row)));
    }
    T shared = derivation.apply(rows.apply(Expr.of(0)));
    return _ -> shared;
  }
}
