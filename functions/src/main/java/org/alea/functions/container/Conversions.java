package org.alea.functions.container;

import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/** The same elements in another container. A matrix is read and filled column by column. */
public final class Conversions {
  private static final String FLAT = "vector|row_vector|matrix|array[] real";

  private Conversions() {}

  public static void define(Definitions definitions) {
    definitions.add("to_vector", "vector(" + FLAT + ")", Conversions::flatten);
    definitions.add("to_row_vector", "row_vector(" + FLAT + ")", Conversions::flatten);
    definitions.add("to_array_1d", "array[] real(vector|row_vector|matrix)", Conversions::flatten);
    definitions.add(
        "to_array_1d",
        Signature.of("array[] int|real(array[...] int|real)", Conversions::flatArray),
        Conversions::flatten);
    definitions.add("to_array_2d", "array[,] real(matrix)", Conversions::retype);
    definitions.add("to_matrix", "matrix(vector|row_vector)", c -> Matrices.asMatrix(c.tensor(0)));
    definitions.add(
        "to_matrix", "matrix(matrix|array[,] real|array[] row_vector)", Conversions::retype);
    definitions.add("to_matrix", "matrix(" + FLAT + ", int, int)", Conversions::fold);
    definitions.add("to_matrix", "matrix(" + FLAT + ", int, int, int)", Conversions::fold);
  }

  private static @Nullable Type flatArray(List<Type> types) {
    return types.size() == 1
            && types.getFirst() instanceof Type.Dense array
            && array.arrayRank() > 0
            && array.element().rank() == 0
        ? array.withArrayRank(1)
        : null;
  }

  private static Tensor retype(Call call) {
    return call.tensor(0).reshape(call.denseResult(), call.tensor(0).dims());
  }

  private static Tensor flatten(Call call) {
    return flatten(call.tensor(0), call.denseResult());
  }

  private static Tensor flatten(Tensor x, Type.Dense type) {
    Tensor ordered = x.type().equals(Type.MATRIX) ? Matrices.transpose(x) : x;
    return ordered.reshape(type, List.of(x.count()));
  }

  private static Tensor fold(Call call) {
    Checks checks = Checks.of(call);
    Tensor flat = flatten(call.tensor(0), Type.VECTOR);
    Expr rows = checks.size("the number of rows", call.scalar(1));
    Expr columns = checks.size("the number of columns", call.scalar(2));
    checks.sameSize(
        "rows times columns", rows.toReal().times(columns), "the number of elements", flat.dim(0));
    Expr byColumn = call.arguments().size() == 3 ? Expr.of(1) : call.code().let(call.scalar(3));
    if (byColumn.is(0)) {
      return flat.reshape(Type.MATRIX, List.of(rows, columns));
    }
    return Matrices.matrix(
        rows,
        columns,
        (i, j) -> flat.at(Expr.select(byColumn, j.times(rows).plus(i), i.times(columns).plus(j))));
  }
}
