package org.alea.dsl;

/**
 * An expression of a function or a model. It is immutable, and has no number until the compiled
 * code runs. One that is used twice is computed once.
 */
public abstract sealed class Value permits Reals, Matrix, Condition {
  final Node node;

  Value(Node node) {
    this.node = node;
  }
}
