package org.alea.stan.parser;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Runs a walk over a syntax tree on a stack that holds any tree within the stated limits. */
public final class DeepStack {
  /** Address space only: a page is backed by memory once the walk reaches it. */
  private static final long BYTES = 256L << 20;

  private DeepStack() {}

  /** Returns what {@code walk} returns, or throws what it throws. */
  public static <T> T call(Supplier<T> walk) {
    Executor deep = task -> new Thread(null, task, "alea-compiler", BYTES).start();
    try {
      return CompletableFuture.supplyAsync(walk, deep).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw e;
    }
  }
}
