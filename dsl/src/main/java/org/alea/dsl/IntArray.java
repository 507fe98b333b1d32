package org.alea.dsl;

import java.util.List;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;

/** A sequence of integers, indexed from 0. */
public final class IntArray extends Ints {
  static final Type.Dense TYPE = Type.INT.withArrayRank(1);

  IntArray(Node node) {
    super(node);
  }

  /** Constants, which are copied. */
  public static IntArray of(int... values) {
    return wrap("values", values.clone());
  }

  static IntArray wrap(String name, int[] values) {
    List<Expr> dims = List.of(Expr.of(values.length));
    return new IntArray(
        Node.constant(Tensor.stored(TYPE, dims, Buffer.of(name, values), Expr.of(0))));
  }

  public Int size() {
    return Int.size(this, 0);
  }

  public Int get(Int index) {
    return new Int(Containers.part(this, index));
  }

  public Int get(int index) {
    return get(Int.of(index));
  }

  public Vector toVector() {
    return Library.vector("to_vector", this);
  }
}
