package org.alea.dsl;

/** A number or a sequence of numbers: what a distribution takes, one element for each outcome. */
public abstract sealed class Reals extends Value permits Real, Vector, Ints {
  Reals(Node node) {
    super(node);
  }
}
