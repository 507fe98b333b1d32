package org.alea.stan.ast;

/** An argument of {@code print}, {@code reject} or {@code fatal_error}. */
public sealed interface Printable {

  /** A string literal, without its quotes. */
  record Text(String text) implements Printable {}

  /** A value. */
  record Value(Expression expression) implements Printable {}
}
