package org.alea.stan.ast;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the comma-separated parts between square brackets. */
public sealed interface Index {

  /** The expressions that it is written with. */
  default Stream<Expression> expressions() {
    return switch (this) {
      case Single single -> Stream.of(single.value());
      case Range range ->
          Stream.concat(Stream.ofNullable(range.from()), Stream.ofNullable(range.to()));
    };
  }

  /** An int, which drops the dimension, or an array of ints, which keeps it. */
  record Single(Expression value) implements Index {}

  /** {@code from:to}, inclusive. With neither end, it is {@code :} or an empty index. */
  record Range(@Nullable Expression from, @Nullable Expression to) implements Index {}
}
