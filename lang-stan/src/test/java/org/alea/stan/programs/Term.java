package org.alea.stan.programs;

import java.util.Map;
import java.util.function.Function;

/**
 * A generated expression: its Stan text, and its meaning by the reference manual. A value is its
 * numbers in row-major order, which nothing changes once they are made.
 */
record Term(String text, Function<Map<String, double[]>, double[]> meaning) {
  /** The types of generated programs. Every size is 3, and every integer a valid index. */
  enum Kind {
    REAL("real", "real", 1),
    INT("int", "int", 1),
    INTS("array[3] int", "array[] int", 3),
    VECTOR("vector[3]", "vector", 3),
    MATRIX("matrix[3, 3]", "matrix", 9),
    VECTORS("array[3] vector[3]", "array[] vector", 9),
    PAIR("tuple(real, vector[3])", "tuple(real, vector)", 4);

    final String sized;
    final String unsized;
    final int count;

    Kind(String sized, String unsized, int count) {
      this.sized = sized;
      this.unsized = unsized;
      this.count = count;
    }
  }

  double[] value(Map<String, double[]> variables) {
    return meaning.apply(variables);
  }

  /** The zero-based position that an integer names. */
  int position(Map<String, double[]> variables) {
    return (int) value(variables)[0] - 1;
  }

  @Override
  public String toString() {
    return text;
  }
}
