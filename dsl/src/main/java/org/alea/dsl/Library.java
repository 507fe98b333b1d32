package org.alea.dsl;

import org.alea.ad.define.Type;

/**
 * Any function of Stan's library that takes scalars, vectors and matrices, under its Stan name and
 * with its Stan meaning: its indices count from 1. A wrong name or type is refused on compiling.
 */
public final class Library {
  private Library() {}

  /** A function that gives a number: {@code real("owens_t", h, a)}. */
  public static Real real(String function, Value... arguments) {
    return new Real(Node.call(Type.REAL, function, arguments));
  }

  /** A function that gives an integer. */
  public static Int integer(String function, Value... arguments) {
    return new Int(Node.call(Type.INT, function, arguments));
  }

  /** A function that gives a vector, a row vector or an array of numbers. */
  public static Vector vector(String function, Value... arguments) {
    return new Vector(Node.call(Type.VECTOR, function, arguments));
  }

  /** A function that gives an array of integers. */
  public static IntArray ints(String function, Value... arguments) {
    return new IntArray(Node.call(IntArray.TYPE, function, arguments));
  }

  /** A function that gives a matrix. */
  public static Matrix matrix(String function, Value... arguments) {
    return new Matrix(Node.call(Type.MATRIX, function, arguments));
  }
}
