package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;

/** What an expression of a program stands for while its code is being written. */
public sealed interface Value permits Tensor, Value.Tuple {
  Type type();

  /** The tensors that hold this, slot by slot. */
  List<Tensor> leaves();

  /** This with integers made real wherever {@code wanted} has reals. */
  Value promote(Type wanted);

  /**
   * A tuple, or an array of tuples held as a tuple of arrays: each slot then has the array's
   * dimensions in front of its own.
   */
  record Tuple(List<Value> slots, int arrayRank) implements Value {
    /** The result of a function that has none. */
    public static final Tuple VOID = new Tuple(List.of(), 0);

    public static Tuple of(Value... slots) {
      return new Tuple(List.of(slots), 0);
    }

    @Override
    public Type.Tuple type() {
      List<Type> types = new ArrayList<>();
      for (Value slot : slots) {
        types.add(slot.type().withArrayRank(slot.type().arrayRank() - arrayRank));
      }
      return new Type.Tuple(types, arrayRank);
    }

    @Override
    public List<Tensor> leaves() {
      List<Tensor> leaves = new ArrayList<>();
      for (Value slot : slots) {
        leaves.addAll(slot.leaves());
      }
      return leaves;
    }

    @Override
    public Tuple promote(Type wanted) {
      List<Value> promoted = new ArrayList<>();
      for (int i = 0; i < slots.size(); i++) {
        promoted.add(slots.get(i).promote(((Type.Tuple) wanted).slots().get(i)));
      }
      return new Tuple(promoted, arrayRank);
    }
  }
}
