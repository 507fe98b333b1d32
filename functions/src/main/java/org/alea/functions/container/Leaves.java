package org.alea.functions.container;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;

/** Applies a function of arrays to an array of tuples, which is held as a tuple of arrays. */
final class Leaves {
  private Leaves() {}

  /** Maps each tensor in order, by a function that adds {@code extraRank} array dimensions. */
  static Value map(Value value, int extraRank, UnaryOperator<Tensor> function) {
    return switch (value) {
      case Tensor tensor -> function.apply(tensor);
      case Value.Tuple tuple -> {
        List<Value> slots = new ArrayList<>();
        for (Value slot : tuple.slots()) {
          slots.add(map(slot, extraRank, function));
        }
        yield new Value.Tuple(slots, tuple.arrayRank() + extraRank);
      }
    };
  }
}
