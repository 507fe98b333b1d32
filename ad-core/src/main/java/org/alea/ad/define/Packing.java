package org.alea.ad.define;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;

/**
 * How values cross the edge of a procedure: one buffer for each leaf tensor, and then one of
 * integers with the sizes of all of them.
 */
public final class Packing {
  private Packing() {}

  /** New buffers for values of these types. */
  public static List<Buffer> buffers(List<Type> types) {
    List<Buffer> buffers = new ArrayList<>();
    int sizes = 0;
    for (Type type : types) {
      for (Type.Dense leaf : leaves(type)) {
        buffers.add(new Buffer("", leaf.isInteger(), leaf.rank() == 0 ? 1 : Buffer.DYNAMIC));
        sizes += leaf.rank();
      }
    }
    buffers.add(new Buffer("", true, sizes));
    return buffers;
  }

  /** The types of a value's leaves. */
  static List<Type.Dense> leaves(Type type) {
    if (type instanceof Type.Dense dense) {
      return List.of(dense);
    }
    List<Type.Dense> leaves = new ArrayList<>();
    for (Type slot : ((Type.Tuple) type).slots()) {
      leaves.addAll(leaves(slot.withArrayRank(slot.arrayRank() + type.arrayRank())));
    }
    return leaves;
  }

  /** The leaves of the values, and then a tensor of their sizes. */
  static List<Tensor> tensors(Code code, List<Value> values) {
    List<Tensor> tensors = new ArrayList<>();
    List<Expr> sizes = new ArrayList<>();
    for (Value value : values) {
      tensors.addAll(value.leaves());
      value.leaves().forEach(leaf -> sizes.addAll(leaf.dims()));
    }
    Tensor all = code.allocate("", Type.INT.withArrayRank(1), List.of(Expr.of(sizes.size())));
    for (int i = 0; i < sizes.size(); i++) {
      code.set(all, sizes.get(i), Expr.of(i));
    }
    tensors.add(all);
    return tensors;
  }

  /** Writes code that copies the values into buffers made for their types. */
  public static void pack(Code code, List<Value> values, List<Buffer> buffers) {
    List<Tensor> tensors = tensors(code, values);
    for (int i = 0; i < tensors.size(); i++) {
      Tensor source = tensors.get(i);
      code.emit(new Stmt.Allocate(buffers.get(i), source.count()));
      code.copy(Tensor.stored(source.type(), source.dims(), buffers.get(i), Expr.of(0)), source);
    }
  }

  /** The values that the buffers hold. From constant buffers they have constant sizes. */
  public static List<Value> unpack(List<Type> types, List<Buffer> buffers) {
    List<Tensor> leaves = new ArrayList<>();
    int sizes = 0;
    for (Type type : types) {
      for (Type.Dense leaf : leaves(type)) {
        List<Expr> dims = new ArrayList<>();
        while (dims.size() < leaf.rank()) {
          dims.add(buffers.getLast().at(Expr.of(sizes++)));
        }
        leaves.add(Tensor.stored(leaf, dims, buffers.get(leaves.size()), Expr.of(0)));
      }
    }
    Iterator<Tensor> next = leaves.iterator();
    List<Value> values = new ArrayList<>();
    for (Type type : types) {
      values.add(assemble(type, next));
    }
    return values;
  }

  private static Value assemble(Type type, Iterator<Tensor> leaves) {
    if (!(type instanceof Type.Tuple tuple)) {
      return leaves.next();
    }
    List<Value> slots = new ArrayList<>();
    for (Type slot : tuple.slots()) {
      slots.add(assemble(slot.withArrayRank(slot.arrayRank() + tuple.arrayRank()), leaves));
    }
    return new Value.Tuple(slots, tuple.arrayRank());
  }
}
