package org.alea.math.simd;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs vector code in the background until the JIT has compiled it; before that it is tens of times
 * slower than plain loops. The JIT does not say when it is done, so the code is timed. The clock
 * decides only when the switch comes, and both forms give the same bits.
 */
final class WarmUp {
  static final int ROWS = 256;

  private static final long TURN_NANOS = 1_000_000_000L;
  private static final int MOST_TURNS = 30;
  private static final long PAUSE_NANOS = 10_000_000;
  private static final int CALLS = 3;
  private static final int EMPTY_CALLS = 30_000;

  /** Code that waits for its vector form. */
  interface Candidate {
    /** Exercises that form, and switches to it if it has become quick. */
    boolean adopt(Columns vector);
  }

  private record Waiting(Candidate candidate, int turns) {}

  private final Deque<Waiting> cold = new ArrayDeque<>();
  private boolean running;

  synchronized void request(Candidate candidate) {
    cold.add(new Waiting(candidate, 1));
    if (!running) {
      running = true;
      Thread.ofPlatform().name("simd-warm-up").daemon().start(this::run);
    }
  }

  synchronized boolean isIdle() {
    return !running;
  }

  /** Takes one at a time, since exercising code that waits for the compiler only holds that up. */
  private void run() {
    Columns vector = VectorModule.KERNELS.orElse(null);
    Waiting next = next(null);
    while (next != null) {
      boolean over = vector == null || takeTurn(next.candidate, vector) || next.turns == MOST_TURNS;
      next = next(over ? null : new Waiting(next.candidate, next.turns + 1));
    }
  }

  private static boolean takeTurn(Candidate candidate, Columns vector) {
    long start = System.nanoTime();
    for (long elapsed = 0; elapsed < TURN_NANOS; elapsed = System.nanoTime() - start) {
      if (candidate.adopt(vector)) {
        return true;
      }
      LockSupport.parkNanos(PAUSE_NANOS + elapsed / 10);
    }
    return false;
  }

  private synchronized @Nullable Waiting next(@Nullable Waiting again) {
    if (again != null) {
      cold.add(again);
    }
    running = !cold.isEmpty();
    return cold.poll();
  }

  /** Takes code that runs on so many rows. */
  static void earnCompilation(IntConsumer exercise) {
    // Compiled code is thrown away when it meets a branch for the first time, so take them all.
    for (int rows = 0; rows < 20; rows++) {
      exercise.accept(rows);
    }
    exercise.accept(ROWS);
    // Empty calls earn the code its compilation without making the API's slow path hot as well.
    // So a kernel must call each of its loops even for no rows.
    for (int call = 0; call < EMPTY_CALLS; call++) {
      exercise.accept(0);
    }
  }

  static long leastTime(IntConsumer exercise) {
    long least = Long.MAX_VALUE;
    for (int call = 0; call < CALLS; call++) {
      long start = System.nanoTime();
      exercise.accept(ROWS);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }
}
