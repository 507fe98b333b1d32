package org.alea.ad.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs a recursive walk on a stack that holds any program within the stated limits. */
public final class DeepStack {
  /** Address space only: a page is backed by memory once the walk reaches it. */
  private static final long BYTES = 512L << 20;

  /** The host's threads have names that start so, and stacks as large. */
  private static final String DEEP = "alea-";

  private DeepStack() {}

  /** Returns what {@code walk} returns, or throws what it throws. */
  public static <T> T call(Supplier<T> walk) {
    if (Thread.currentThread().getName().startsWith(DEEP)) {
      return walk.get();
    }
    try {
      return CompletableFuture.supplyAsync(
              walk, task -> new Thread(null, task, "alea-compiler", BYTES).start())
          .join();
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
