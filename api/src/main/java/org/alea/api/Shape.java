package org.alea.api;

/** The type of a plugin function's argument or result. A matrix is held row by row. */
public enum Shape {
  /** An integer, which has no derivative. */
  INT,
  /** A real. */
  REAL,
  /** A column of reals. */
  VECTOR,
  /** A row of reals. */
  ROW_VECTOR,
  /** Reals in rows and columns. */
  MATRIX,
  /** Integers in one dimension, which have no derivative. */
  INT_ARRAY,
  /** Reals in one dimension. */
  REAL_ARRAY;

  /** How many sizes a value has. */
  public int rank() {
    return this == MATRIX ? 2 : this == INT || this == REAL ? 0 : 1;
  }

  /** Whether its numbers are integers, though they are passed as doubles. */
  public boolean isInteger() {
    return this == INT || this == INT_ARRAY;
  }
}
