package org.alea.stan.ast;

import java.util.List;
import java.util.stream.Collectors;

/** A type without sizes or constraints, as in a function's signature. It prints as in Stan. */
public sealed interface UnsizedType permits BaseType, UnsizedType.Array, UnsizedType.Tuple {

  /** One array dimension: {@code array[,] real} is an array of arrays of reals. */
  record Array(UnsizedType element) implements UnsizedType {
    @Override
    public String toString() {
      return "array[" + ",".repeat(dimensions() - 1) + "] " + base();
    }
  }

  /** A tuple. */
  record Tuple(List<UnsizedType> slots) implements UnsizedType {
    @Override
    public String toString() {
      String close = slots.size() == 1 ? ",)" : ")";
      return slots.stream()
          .map(Object::toString)
          .collect(Collectors.joining(", ", "tuple(", close));
    }
  }

  /** The number of array dimensions. */
  default int dimensions() {
    return this instanceof Array array ? 1 + array.element().dimensions() : 0;
  }

  /** This type without its array dimensions. */
  default UnsizedType base() {
    return this instanceof Array array ? array.element().base() : this;
  }

  /** This type inside {@code dimensions} more array dimensions. */
  default UnsizedType inArray(int dimensions) {
    return dimensions == 0 ? this : new Array(this).inArray(dimensions - 1);
  }
}
