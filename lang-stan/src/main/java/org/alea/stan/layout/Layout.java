package org.alea.stan.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Where the elements of one tensor lie in a flat vector that has one of Stan's orders. In both, the
 * slots of a tuple stay together, and the first index of a matrix or an array of tuples runs
 * fastest. They differ in other arrays.
 */
public record Layout(int offset, List<Expr> dims, List<Integer> strides) {
  /** The order of the elements of an array that holds no tuples. */
  public enum Order {
    /** The first index runs fastest, ahead of those of a vector or matrix. */
    COLUMNS,
    /** Each element is whole, and the last index of the array runs fastest. */
    COORDINATES
  }

  /** The layout of each tensor of a value whose sizes are constant. */
  public static List<Layout> of(Value shape, int offset, Order order) {
    List<Layout> layouts = new ArrayList<>();
    place(shape, offset, List.of(), order, layouts);
    return layouts;
  }

  /** The number of scalars in a value, as a real so that it cannot overflow. */
  public static double count(Value shape) {
    return width(shape, 0);
  }

  private static void place(
      Value shape, int offset, List<Integer> outer, Order order, List<Layout> layouts) {
    List<Expr> dims = shape.leaves().getFirst().dims();
    List<Integer> strides = new ArrayList<>(outer);
    if (shape instanceof Value.Tuple tuple) {
      int stride = (int) slotsWidth(tuple);
      for (int i = outer.size(); i < tuple.arrayRank(); i++) {
        strides.add(stride);
        stride *= dims.get(i).intOr(0);
      }
      int next = offset;
      for (Value slot : tuple.slots()) {
        place(slot, next, strides, order, layouts);
        next += (int) width(slot, tuple.arrayRank());
      }
      return;
    }
    int firstFast = order == Order.COLUMNS ? outer.size() : shape.type().arrayRank();
    int stride = 1;
    for (int i = firstFast; i < dims.size(); i++) {
      strides.add(stride);
      stride *= dims.get(i).intOr(0);
    }
    for (int i = firstFast - 1; i >= outer.size(); i--) {
      strides.add(outer.size(), stride);
      stride *= dims.get(i).intOr(0);
    }
    layouts.add(new Layout(offset, dims, strides));
  }

  /** The number of scalars that the first {@code depth} indices select. */
  private static double width(Value shape, int depth) {
    List<Expr> dims = shape.leaves().getFirst().dims();
    double width = shape instanceof Value.Tuple tuple ? slotsWidth(tuple) : 1;
    int rank = shape instanceof Value.Tuple tuple ? tuple.arrayRank() : dims.size();
    for (int i = depth; i < rank; i++) {
      width *= dims.get(i).intOr(0);
    }
    return width;
  }

  private static double slotsWidth(Value.Tuple tuple) {
    double sum = 0;
    for (Value slot : tuple.slots()) {
      sum += width(slot, tuple.arrayRank());
    }
    return sum;
  }

  public Expr position(Expr[] index) {
    Expr position = Expr.of(offset);
    for (int i = 0; i < index.length; i++) {
      position = position.plus(index[i].times(strides.get(i).intValue()));
    }
    return position;
  }

  /** The tensor that a buffer in this order holds: stored if it is row-major, and else lazy. */
  public Tensor view(Type.Dense type, Buffer buffer) {
    int stride = 1;
    for (int i = dims.size() - 1; i >= 0; i--) {
      if (!dims.get(i).is(1) && strides.get(i) != stride) {
        return Tensor.lazy(type, dims, index -> buffer.at(position(index)));
      }
      stride *= dims.get(i).intOr(0);
    }
    return Tensor.stored(type, dims, buffer, Expr.of(offset));
  }

  /** Writes a tensor into a buffer of reals that has this order. */
  public void write(Code code, Tensor tensor, Buffer buffer) {
    code.forEach(dims, i -> code.emit(new Stmt.Store(buffer, position(i), tensor.at(i).toReal())));
  }

  /** The one-based indices of the element at a position, or null if it is another tensor's. */
  public @Nullable List<Integer> indexOf(int position) {
    Integer[] index = new Integer[dims.size()];
    Integer[] slowestFirst = new Integer[dims.size()];
    Arrays.setAll(slowestFirst, i -> i);
    Arrays.sort(slowestFirst, (a, b) -> Integer.compare(strides.get(b), strides.get(a)));
    int rest = position - offset;
    for (int i : slowestFirst) {
      int size = dims.get(i).intOr(0);
      if (size == 0 || strides.get(i) == 0 || rest < 0) {
        return null;
      }
      int step = Math.min(rest / strides.get(i), size - 1);
      index[i] = step + 1;
      rest -= step * strides.get(i);
    }
    return rest == 0 ? List.of(index) : null;
  }
}
