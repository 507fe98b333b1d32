package org.alea.math.simd;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;

/**
 * Runs vector kernels in the background until the JIT has compiled them; before that they are tens
 * of times slower than plain loops. The JIT does not say when it is done, so each kernel is timed
 * against its twin. The clock decides only when the switch comes, and the two give the same bits.
 */
final class WarmUp {
  private static final long PATIENCE_NANOS = 60_000_000_000L;
  private static final long PAUSE_NANOS = 5_000_000;
  private static final int ROWS = 256;
  private static final int CALLS = 3;
  private static final int EMPTY_CALLS = 3000;

  /** Compiled vector code is never this much slower than its twin, and other code always is. */
  private static final double TOLERATED_RATIO = 1.5;

  private final Columns plain;
  private final BiConsumer<Kernel, Columns> whenWarm;
  private final Set<Kernel> cold = EnumSet.noneOf(Kernel.class);
  private final double[][] out = new double[2][ROWS];
  private final double[] ordinary = new double[ROWS];
  private final double[] extreme = new double[ROWS];
  private boolean running;

  WarmUp(Columns plain, BiConsumer<Kernel, Columns> whenWarm) {
    this.plain = plain;
    this.whenWarm = whenWarm;
    for (int i = 0; i < ROWS; i++) {
      ordinary[i] = 0.25 + i % 11;
      extreme[i] = i == ROWS / 2 ? Double.NaN : ordinary[i];
    }
  }

  synchronized void request(Kernel kernel) {
    cold.add(kernel);
    if (!running) {
      running = true;
      Thread.ofPlatform().name("simd-warm-up").daemon().start(this::run);
    }
  }

  synchronized boolean isIdle() {
    return !running;
  }

  private void run() {
    Columns vector = VectorModule.KERNELS.orElse(plain);
    long start = System.nanoTime();
    List<Kernel> done = List.of();
    for (List<Kernel> left = next(done); !left.isEmpty(); left = next(done)) {
      long elapsed = System.nanoTime() - start;
      done =
          elapsed > PATIENCE_NANOS
              ? left
              : left.stream().filter(kernel -> adopt(kernel, vector)).toList();
      // The compiler's threads need the processor more than this one does.
      LockSupport.parkNanos(PAUSE_NANOS + elapsed / 50);
    }
  }

  private synchronized List<Kernel> next(List<Kernel> done) {
    done.forEach(cold::remove);
    running = !cold.isEmpty();
    return List.copyOf(cold);
  }

  private boolean adopt(Kernel kernel, Columns vector) {
    // Compiled code is thrown away when it meets a branch for the first time, so take them all.
    for (int rows = 0; rows < 20; rows++) {
      kernel.exercise(vector, out, ordinary, rows);
    }
    kernel.exercise(vector, out, extreme, ROWS);
    kernel.exercise(vector, out, extreme, ROWS / 2 + 1);
    // Empty calls earn the kernel its compilation without making the API's slow path hot as well.
    // So a kernel must call each of its loops even for no rows.
    for (int call = 0; call < EMPTY_CALLS; call++) {
      kernel.exercise(vector, out, ordinary, 0);
    }
    boolean quick = leastTime(kernel, vector) <= TOLERATED_RATIO * leastTime(kernel, plain);
    if (quick) {
      whenWarm.accept(kernel, vector);
    }
    return quick;
  }

  private long leastTime(Kernel kernel, Columns columns) {
    long least = Long.MAX_VALUE;
    for (int call = 0; call < CALLS; call++) {
      long start = System.nanoTime();
      kernel.exercise(columns, out, ordinary, ROWS);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }
}
