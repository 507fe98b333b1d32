package org.alea.stan.values;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** Operations on every tensor of a value, whether or not it is a tuple. */
public final class Values {
  private Values() {}

  /** The value with each tensor replaced by one that has the same array dimensions. */
  public static Value map(Value value, UnaryOperator<Tensor> change) {
    return map(value, 0, change);
  }

  /** The value with each tensor replaced by one that has {@code added} more array dimensions. */
  public static Value map(Value value, int added, UnaryOperator<Tensor> change) {
    return switch (value) {
      case Tensor tensor -> change.apply(tensor);
      case Value.Tuple tuple -> {
        List<Value> slots = new ArrayList<>();
        for (Value slot : tuple.slots()) {
          slots.add(map(slot, added, change));
        }
        yield new Value.Tuple(slots, tuple.arrayRank() + added);
      }
    };
  }

  /** A value that is built as {@code model} is, from other tensors. */
  public static Value rebuild(Value model, List<Tensor> leaves) {
    Iterator<Tensor> next = leaves.iterator();
    return map(model, _ -> next.next());
  }

  /** A value of a type, with the tensors that {@code leaf} makes, in order. */
  public static Value build(Type type, Function<Type.Dense, Tensor> leaf) {
    return switch (type) {
      case Type.Dense dense -> leaf.apply(dense);
      case Type.Tuple tuple -> {
        List<Value> slots = new ArrayList<>();
        for (Type slot : tuple.slots()) {
          slots.add(build(slot.withArrayRank(slot.arrayRank() + tuple.arrayRank()), leaf));
        }
        yield new Value.Tuple(slots, tuple.arrayRank());
      }
    };
  }

  /** What a variable holds before it is assigned: NaN, or the least integer. */
  public static Tensor undefined(Type.Dense type, List<Expr> dims) {
    Expr element = type.isInteger() ? Expr.of(Integer.MIN_VALUE) : Expr.of(Double.NaN);
    return Tensor.lazy(type, dims, _ -> element);
  }

  /** The element of an array at a zero-based position, which is not checked. */
  public static Value element(Value array, Expr position) {
    return map(array, -1, leaf -> leaf.part(position));
  }

  /** The size of the first dimension. */
  public static Expr size(Value container) {
    return container.leaves().getFirst().dim(0);
  }

  /** The value in a form that can be read many times, for as long as no variable changes. */
  public static Value settle(Code code, Value value) {
    return map(value, leaf -> settle(code, leaf));
  }

  public static Tensor settle(Code code, Tensor tensor) {
    if (tensor.rank() == 0) {
      Expr scalar = tensor.scalar();
      return Tensor.of(scalar instanceof Register ? scalar : code.let(scalar));
    }
    boolean keep = tensor.storage() != null || Probe.of(code, tensor).isCheap();
    return keep ? tensor : code.copyOf(tensor);
  }

  /** The tensor as it is now, whatever is assigned later. */
  public static Tensor snapshot(Code code, Tensor tensor) {
    return tensor.rank() == 0 ? Tensor.of(code.let(tensor.scalar())) : code.copyOf(tensor);
  }
}
