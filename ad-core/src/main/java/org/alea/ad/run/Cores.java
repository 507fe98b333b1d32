package org.alea.ad.run;

/**
 * The threads that a model's evaluators share. Each that is at work gets an equal part, so those
 * that go on take the threads of those that have finished. No result depends on that part.
 */
public final class Cores {
  /** For how long after its last call a thread counts as at work. */
  private static final long MEMORY_NANOS = 200_000_000;

  /** Threads race here. A lost entry only gives a wrong share for one call. */
  private final long[] callers;

  private final long[] seen;

  public Cores(int threads) {
    callers = new long[threads];
    seen = new long[threads];
  }

  /** The most that one evaluator can get. */
  public int all() {
    return callers.length;
  }

  /** How many the calling thread may use now, itself included. */
  int share() {
    long now = System.nanoTime();
    long self = Thread.currentThread().threadId();
    int others = 0;
    int seat = -1;
    for (int i = 0; i < callers.length; i++) {
      if (callers[i] == self) {
        seat = i;
      } else if (callers[i] != 0 && now - seen[i] < MEMORY_NANOS) {
        others++;
      } else if (seat < 0) {
        seat = i;
      }
    }
    if (seat >= 0) {
      callers[seat] = self;
      seen[seat] = now;
    }
    return Math.max(1, callers.length / (1 + others));
  }
}
