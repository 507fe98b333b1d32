package org.alea.math.simd;

import java.util.concurrent.atomic.AtomicBoolean;

/** Hands out the column kernels. Where the Vector API is not to be had, all modes are OFF. */
public final class Simd {
  /** When to use the Vector API. */
  public enum Mode {
    /** Once a run has lasted a while and the kernels have been warmed in the background. */
    AUTO,
    /** From the first call, however slow that is. */
    ON,
    /** Never. */
    OFF
  }

  /** A run that asks for less long than this would end before the warm-up paid off. */
  private static final long SHORT_RUN_NANOS = 300_000_000;

  private static final int ASKS_PER_LOOK = 32;
  private static final Columns PLAIN = new PlainColumns();
  private static final Simd OFF = new Simd(PLAIN, true);
  private static final Simd AUTO = new Simd(PLAIN, false);

  private final AtomicBoolean decided;
  private volatile Columns columns;

  // Threads race on these two; a lost update only moves the start of the warm-up.
  private int asks;
  private long firstAsk;

  private Simd(Columns columns, boolean decided) {
    this.columns = columns;
    this.decided = new AtomicBoolean(decided);
  }

  /** Returns the source of kernels for a mode. All users of AUTO share one warm-up. */
  public static Simd of(Mode mode) {
    if (mode == Mode.ON) {
      return new Simd(VectorModule.KERNELS.orElse(PLAIN), true);
    }
    return mode == Mode.AUTO ? AUTO : OFF;
  }

  /** Returns the best kernels for now. This is cheap: ask again for each gradient. */
  public Columns columns() {
    if (!decided.get() && asks++ % ASKS_PER_LOOK == 0) {
      considerWarmingUp();
    }
    return columns;
  }

  /** Returns whether {@link #columns} now runs on the Vector API. */
  public boolean vectorized() {
    return columns != PLAIN;
  }

  private void considerWarmingUp() {
    long now = System.nanoTime();
    if (firstAsk == 0) {
      firstAsk = now;
    } else if (now - firstAsk > SHORT_RUN_NANOS && decided.compareAndSet(false, true)) {
      Thread.ofPlatform().name("simd-warm-up").daemon().start(this::warmUp);
    }
  }

  private void warmUp() {
    VectorModule.KERNELS
        .filter(vector -> WarmUp.run(vector, PLAIN))
        .ifPresent(warm -> columns = warm);
  }
}
