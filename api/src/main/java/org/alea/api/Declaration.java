package org.alea.api;

import java.util.List;
import java.util.Set;

/**
 * What a {@link Program} says of one variable before it has data. With it the host binds the
 * columns of a table, works out sizes, and labels the elements of a result.
 *
 * @param name as declared
 * @param kind what its elements are
 * @param sizes for each dimension, outermost first, the name of the variable that is its size;
 *     empty where the size is anything else
 * @param levels for an {@link Kind#INDEX}, the name of the variable up to which it counts; empty if
 *     there is none
 * @param reads the inputs on whose values it may depend, other than through its sizes
 */
public record Declaration(
    String name, Kind kind, List<String> sizes, String levels, Set<String> reads) {
  /** What a variable's elements are. */
  public enum Kind {
    /** Reals. */
    REAL,
    /** Integers that are not known to be indices. */
    INTEGER,
    /** Integers that count from 1, for which labels may stand. */
    INDEX,
    /** Anything else, such as tuples. */
    OTHER
  }

  /** Copies the collections. */
  public Declaration {
    sizes = List.copyOf(sizes);
    reads = Set.copyOf(reads);
  }
}
