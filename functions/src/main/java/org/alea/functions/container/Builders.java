package org.alea.functions.container;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;

/** Containers made from a rule: repeats, constants, grids and unit vectors. All are lazy. */
public final class Builders {
  private static final Expr ZERO = Expr.of(0);
  private static final Expr ONE = Expr.of(1);

  private Builders() {}

  public static void define(Definitions definitions) {
    definitions.add("rep_vector", "vector(real, int)", Builders::repeat);
    definitions.add("rep_row_vector", "row_vector(real, int)", Builders::repeat);
    definitions.add("rep_matrix", "matrix(real, int, int)", Builders::repeat);
    definitions.add("rep_matrix", "matrix(row_vector, int)", Builders::repeat);
    definitions.add("rep_matrix", "matrix(vector, int)", Builders::repeatColumn);
    definitions.add("rep_array", "array[] T(T, int)", Builders::repeat);
    definitions.add("rep_array", "array[,] T(T, int, int)", Builders::repeat);
    definitions.add("rep_array", "array[,,] T(T, int, int, int)", Builders::repeat);

    sequences(definitions, "_vector", "vector", "real");
    sequences(definitions, "_row_vector", "row_vector", "real");
    sequences(definitions, "_array", "array[] real", "real");
    sequences(definitions, "_int_array", "array[] int", "int");
    definitions.add("identity_matrix", "matrix(int)", call -> Matrices.identity(size(call, 0)));
    definitions.add("uniform_simplex", "vector(int)", Builders::uniformSimplex);
  }

  private static void sequences(Definitions definitions, String suffix, String type, String bound) {
    definitions.add("zeros" + suffix, type + "(int)", call -> filled(call, ZERO));
    definitions.add("ones" + suffix, type + "(int)", call -> filled(call, ONE));
    definitions.add("one_hot" + suffix, type + "(int, int)", Builders::oneHot);
    definitions.add(
        "linspaced" + suffix, type + "(int, " + bound + ", " + bound + ")", Builders::grid);
  }

  private static Expr size(Call call, int position) {
    return Checks.of(call).size("the size", call.scalar(position));
  }

  private static Value repeat(Call call) {
    List<Expr> sizes = new ArrayList<>();
    for (int i = 1; i < call.arguments().size(); i++) {
      sizes.add(size(call, i));
    }
    Code code = call.code();
    return Leaves.map(
        call.arguments().getFirst(),
        sizes.size(),
        leaf -> {
          Tensor x = leaf.rank() == 0 ? Tensor.of(code.let(leaf.scalar())) : code.store(leaf);
          List<Expr> dims = new ArrayList<>(sizes);
          dims.addAll(x.dims());
          Type.Dense type =
              call.result() instanceof Type.Dense dense
                  ? dense
                  : x.type().withArrayRank(x.type().arrayRank() + sizes.size());
          return Tensor.lazy(
              type, dims, index -> x.at(Arrays.copyOfRange(index, sizes.size(), index.length)));
        });
  }

  private static Tensor repeatColumn(Call call) {
    Tensor column = call.stored(0);
    return Matrices.matrix(column.dim(0), size(call, 1), (i, _) -> column.at(i));
  }

  private static Tensor filled(Call call, Expr value) {
    return Matrices.sequence(call.denseResult(), size(call, 0), _ -> value);
  }

  private static Tensor uniformSimplex(Call call) {
    Expr size = size(call, 0);
    call.code()
        .require(size.gt(ZERO), "uniform_simplex: the size is {}, but must be positive", size);
    return Matrices.vector(size, _ -> size.inverse());
  }

  private static Tensor oneHot(Call call) {
    Expr size = size(call, 0);
    Expr hot = call.code().index(call.name(), call.code().let(call.scalar(1)), size);
    return Matrices.sequence(call.denseResult(), size, hot::eq);
  }

  /** As in Stan, a grid of one point holds the upper bound. */
  private static Tensor grid(Call call) {
    Code code = call.code();
    Expr size = size(call, 0);
    Expr low = code.let(call.scalar(1));
    Expr high = code.let(call.scalar(2));
    code.rejectUnless(
        low.isFinite().and(high.isFinite()).and(low.le(high)),
        call.name() + ": the bounds are {} and {}, but must be finite and in order",
        low,
        high);
    Expr last = size.minus(1);
    Expr steps = last.max(ONE);
    Expr span = high.minus(low);
    if (!call.denseResult().isInteger()) {
      Expr step = code.let(span.over(steps));
      return Matrices.sequence(
          call.denseResult(), size, i -> Expr.select(i.eq(last), high, low.plus(step.times(i))));
    }
    // Integers are evenly spaced or evenly repeated, and so may stop short of the upper bound.
    Expr repeats = code.let(Op.QUOTIENT.of(size.plus(span), span.plus(1)));
    Expr step = code.let(Op.QUOTIENT.of(span, steps).max(ONE));
    Expr start = Expr.select(size.eq(ONE), high, low);
    return Matrices.sequence(
        call.denseResult(), size, i -> start.plus(Op.QUOTIENT.of(i, repeats).times(step)));
  }
}
