package org.alea.stan.ast;

import org.jspecify.annotations.Nullable;

/** One of the comma-separated parts between square brackets. */
public sealed interface Index {

  /** An int, which drops the dimension, or an array of ints, which keeps it. */
  record Single(Expression value) implements Index {}

  /** {@code from:to}, inclusive. With neither end, it is {@code :} or an empty index. */
  record Range(@Nullable Expression from, @Nullable Expression to) implements Index {}
}
