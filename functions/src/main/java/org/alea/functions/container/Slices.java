package org.alea.functions.container;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;

/** Parts of containers, as views, and containers joined together. */
public final class Slices {
  private static final Expr ZERO = Expr.of(0);

  private Slices() {}

  public static void define(Definitions definitions) {
    for (String type : List.of("vector|row_vector", "array[] T")) {
      definitions.add("head", "$1(" + type + ", int)", Slices::head);
      definitions.add("tail", "$1(" + type + ", int)", Slices::tail);
      definitions.add("segment", "$1(" + type + ", int, int)", Slices::segment);
      definitions.add("reverse", "$1(" + type + ")", Slices::reverse);
    }
    definitions.add("row", "row_vector(matrix, int)", Slices::row);
    definitions.add("col", "vector(matrix, int)", Slices::column);
    definitions.add(
        "sub_row",
        "row_vector(matrix, int, int, int)",
        call -> run(call, row(call), call.scalar(2).minus(1), call.scalar(3)));
    definitions.add("sub_col", "vector(matrix, int, int, int)", Slices::subColumn);
    definitions.add("block", "matrix(matrix, int, int, int, int)", Slices::block);
    definitions.add("diagonal", "vector(matrix)", call -> Matrices.diagonal(call.tensor(0)));

    definitions.add("append_row", "vector(vector, vector|real)", Slices::join);
    definitions.add("append_row", "vector(real, vector)", Slices::join);
    definitions.add("append_row", "matrix(matrix|row_vector, matrix|row_vector)", c -> stack(c, 0));
    definitions.add("append_col", "row_vector(row_vector, row_vector|real)", Slices::join);
    definitions.add("append_col", "row_vector(real, row_vector)", Slices::join);
    definitions.add("append_col", "matrix(matrix|vector, matrix|vector)", call -> stack(call, 1));
    definitions.add("append_array", "array[] T(array[] T, array[] T)", Slices::appendArray);
  }

  private static Value eachLeaf(Call call, UnaryOperator<Tensor> function) {
    return Leaves.map(call.arguments().getFirst(), 0, function);
  }

  private static Value head(Call call) {
    return eachLeaf(call, x -> run(call, x, ZERO, call.scalar(1)));
  }

  private static Value tail(Call call) {
    return eachLeaf(call, x -> run(call, x, x.dim(0).minus(call.scalar(1)), call.scalar(1)));
  }

  private static Value segment(Call call) {
    return eachLeaf(call, x -> run(call, x, call.scalar(1).minus(1), call.scalar(2)));
  }

  /** Some consecutive indices of the first dimension. */
  private static Tensor run(Call call, Tensor x, Expr from, Expr count) {
    Expr start = call.code().let(from);
    List<Expr> dims = new ArrayList<>(x.dims());
    dims.set(0, checkedCount(call, start, count, x.dim(0)));
    Slice slice = x.storage();
    if (slice == null) {
      return Tensor.lazy(x.type(), dims, index -> x.at(with(index, 0, index[0].plus(start))));
    }
    Expr offset = slice.offset().plus(Tensor.flatten(x.dims(), start));
    return Tensor.stored(x.type(), dims, slice.buffer(), offset);
  }

  private static Expr checkedCount(Call call, Expr start, Expr wanted, Expr size) {
    Expr count = Checks.of(call).size("the number of elements", wanted);
    call.code()
        .require(
            start.ge(ZERO).and(count.eq(ZERO).or(count.le(size.minus(start)))),
            call.name() + ": the indices {} to {} are out of range: expected 1 to {}",
            start.toReal().plus(1),
            start.toReal().plus(count),
            size);
    return count;
  }

  private static Expr[] with(Expr[] index, int position, Expr value) {
    Expr[] changed = index.clone();
    changed[position] = value;
    return changed;
  }

  private static Value reverse(Call call) {
    return eachLeaf(
        call,
        x ->
            Tensor.lazy(
                x.type(), x.dims(), at -> x.at(with(at, 0, x.dim(0).minus(1).minus(at[0])))));
  }

  private static Expr index(Call call, int argument, int dimension) {
    Code code = call.code();
    String container = (dimension == 0 ? "the rows in " : "the columns in ") + call.name();
    return code.index(container, code.let(call.scalar(argument)), call.tensor(0).dim(dimension));
  }

  private static Tensor row(Call call) {
    return call.tensor(0).part(index(call, 1, 0));
  }

  private static Tensor column(Call call) {
    return Matrices.column(call.tensor(0), index(call, 1, 1));
  }

  private static Tensor subColumn(Call call) {
    Tensor column = Matrices.column(call.tensor(0), index(call, 2, 1));
    return run(call, column, call.scalar(1).minus(1), call.scalar(3));
  }

  private static Tensor block(Call call) {
    Tensor rows = run(call, call.tensor(0), call.scalar(1).minus(1), call.scalar(3));
    Expr start = call.code().let(call.scalar(2).minus(1));
    Expr columns = checkedCount(call, start, call.scalar(4), rows.dim(1));
    return Matrices.matrix(rows.dim(0), columns, (i, j) -> rows.at(i, j.plus(start)));
  }

  private static Tensor join(Call call) {
    Tensor first = asSequence(call.tensor(0), call.denseResult());
    return concatenate(call, first, asSequence(call.tensor(1), first.type()), 0, first.dims());
  }

  private static Tensor asSequence(Tensor x, Type.Dense type) {
    return x.rank() == 1 ? x : Matrices.sequence(type, Expr.of(1), _ -> x.scalar());
  }

  private static Tensor stack(Call call, int along) {
    Tensor first = Matrices.asMatrix(call.tensor(0));
    Tensor second = Matrices.asMatrix(call.tensor(1));
    String kept = along == 0 ? "the columns" : "the rows";
    Checks.of(call)
        .sameSize(
            kept + " of the first argument",
            first.dim(1 - along),
            "those of the second",
            second.dim(1 - along));
    return concatenate(call, first, second, along, first.dims());
  }

  private static Value appendArray(Call call) {
    var others = call.arguments().get(1).leaves().iterator();
    return eachLeaf(call, first -> appendArray(call, first, others.next()));
  }

  /** An array without elements has no say in their sizes. */
  private static Tensor appendArray(Call call, Tensor first, Tensor second) {
    Expr firstEmpty = first.dim(0).eq(ZERO);
    List<Expr> dims = new ArrayList<>(first.dims());
    for (int i = 1; i < first.rank(); i++) {
      call.code()
          .require(
              firstEmpty.or(second.dim(0).eq(ZERO)).or(first.dim(i).eq(second.dim(i))),
              "append_array: the sizes {} and {} of the two arrays' elements must be equal",
              first.dim(i),
              second.dim(i));
      dims.set(i, Expr.select(firstEmpty, second.dim(i), first.dim(i)));
    }
    return concatenate(call, first, second, 0, dims);
  }

  private static Tensor concatenate(
      Call call, Tensor first, Tensor second, int along, List<Expr> otherDims) {
    Code code = call.code();
    Expr shift = first.dim(along);
    List<Expr> dims = new ArrayList<>(otherDims);
    dims.set(along, shift.plus(second.dim(along)));
    Tensor joined = code.allocate("", first.type(), dims);
    code.forEach(first.dims(), at -> code.set(joined, first.at(at), at));
    code.forEach(
        second.dims(),
        at -> code.set(joined, second.at(at), with(at, along, at[along].plus(shift))));
    return joined;
  }
}
