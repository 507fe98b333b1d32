package org.alea.stan.ast;

import java.util.List;

/** The type of a declared variable, with its sizes and constraints. */
public sealed interface SizedType {

  /**
   * A scalar, vector or matrix.
   *
   * @param sizes none for a scalar, one for a vector, and always two for a matrix: a square type
   *     such as {@code cov_matrix[K]} holds the same expression twice
   */
  record Basic(BaseType primitive, List<Expression> sizes, Constraint constraint)
      implements SizedType {}

  /** An array of one or more dimensions. Its element is never an array. */
  record Array(List<Expression> sizes, SizedType element) implements SizedType {}

  /** A tuple. */
  record Tuple(List<SizedType> slots) implements SizedType {}

  /** This type without sizes and constraints. */
  default UnsizedType unsized() {
    return switch (this) {
      case Basic basic -> basic.primitive();
      case Array array -> array.element().unsized().inArray(array.sizes().size());
      case Tuple tuple ->
          new UnsizedType.Tuple(tuple.slots().stream().map(SizedType::unsized).toList());
    };
  }
}
