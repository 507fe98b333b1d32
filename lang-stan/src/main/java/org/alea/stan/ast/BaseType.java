package org.alea.stan.ast;

import java.util.Locale;

/** The types that are neither arrays nor tuples. */
public enum BaseType implements UnsizedType {
  INT,
  REAL,
  VECTOR,
  ROW_VECTOR,
  MATRIX;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
