package org.alea.host.sampling;

import org.alea.api.Options;

/** Says when to save a checkpoint. The time decides nothing else, and changes no draw. */
final class CheckpointClock {
  private static final long LEAST_NANOS_BETWEEN = 500_000_000;
  private static final int WORK_PER_COST = 100;

  private final int every;
  private long due = System.nanoTime() + LEAST_NANOS_BETWEEN;

  CheckpointClock(Options options) {
    every = options.get(SampleMethod.CHECKPOINT_EVERY);
  }

  /** Takes the iterations done, and the time. */
  boolean isDue(long done, long now) {
    return every > 0 ? done % every == 0 : now - due > 0;
  }

  /** Notes a checkpoint that took so many nanoseconds. */
  void saved(long cost) {
    due = System.nanoTime() + Math.max(LEAST_NANOS_BETWEEN, WORK_PER_COST * cost);
  }
}
