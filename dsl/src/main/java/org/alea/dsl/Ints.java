package org.alea.dsl;

/** An integer or a sequence of integers. */
public abstract sealed class Ints extends Reals permits Int, IntArray {
  Ints(Node node) {
    super(node);
  }
}
