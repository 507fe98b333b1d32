package org.alea.math.simd;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;

/**
 * Runs the vector kernels until the JIT has compiled them; until then they are tens of times slower
 * than plain loops. The JIT does not say when it is done, so each kernel is timed against its twin.
 * The clock decides only when the switch comes, and the two give the same bits.
 */
final class WarmUp {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int ROWS = 256;
  private static final int CALLS = 60;
  private static final int TOLERATED_RATIO = 2;

  private final double[] out = new double[ROWS];
  private final double[] slope = new double[ROWS];
  private final double[] ordinary = new double[ROWS];
  private final double[] extreme = new double[ROWS];
  private int rows = ROWS;

  private WarmUp() {
    for (int i = 0; i < ROWS; i++) {
      ordinary[i] = 0.25 + i % 11;
      extreme[i] = i % 100 == 50 ? Double.NaN : ordinary[i];
    }
  }

  /** Returns whether all the vector kernels came up to speed. */
  static boolean run(Columns vector, Columns plain) {
    var warmUp = new WarmUp();
    List<BiConsumer<Columns, double[]>> cold = new ArrayList<>(warmUp.functions());
    cold.addAll(warmUp.arithmetic());
    long start = System.nanoTime();
    while (!cold.isEmpty() && System.nanoTime() - start < PATIENCE.toNanos()) {
      cold.removeIf(kernel -> warmUp.isQuick(kernel, vector, plain));
      // The compiler threads need the processor more than this one does.
      LockSupport.parkNanos((System.nanoTime() - start) / 20);
    }
    return cold.isEmpty();
  }

  private boolean isQuick(BiConsumer<Columns, double[]> kernel, Columns vector, Columns plain) {
    // Compiled code is thrown away when it meets a branch for the first time, so take them all.
    for (rows = 0; rows < 20; rows++) {
      kernel.accept(vector, ordinary);
    }
    for (rows = 51; rows < ROWS; rows += 101) {
      kernel.accept(vector, extreme);
    }
    rows = ROWS;
    return leastTime(kernel, vector) < TOLERATED_RATIO * leastTime(kernel, plain) + 100;
  }

  private long leastTime(BiConsumer<Columns, double[]> kernel, Columns columns) {
    long least = Long.MAX_VALUE;
    for (int call = 0; call < CALLS; call++) {
      long start = System.nanoTime();
      kernel.accept(columns, ordinary);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }

  private List<BiConsumer<Columns, double[]>> functions() {
    return List.of(
        (columns, x) -> columns.exp(out, x, rows),
        (columns, x) -> columns.log(out, x, rows),
        (columns, x) -> columns.log1p(out, x, rows),
        (columns, x) -> columns.log1pExp(out, slope, x, rows),
        (columns, x) -> columns.invLogit(out, x, rows),
        (columns, x) -> columns.logGamma(out, x, rows),
        (columns, x) -> columns.digamma(out, x, rows));
  }

  private List<BiConsumer<Columns, double[]>> arithmetic() {
    return List.of(
        (columns, x) -> columns.add(out, x, x, rows),
        (columns, x) -> columns.add(out, x, 2, rows),
        (columns, x) -> columns.subtract(out, x, x, rows),
        (columns, x) -> columns.subtract(out, x, 2, rows),
        (columns, x) -> columns.subtract(out, 2, x, rows),
        (columns, x) -> columns.multiply(out, x, x, rows),
        (columns, x) -> columns.multiply(out, x, 2, rows),
        (columns, x) -> columns.divide(out, x, x, rows),
        (columns, x) -> columns.divide(out, x, 2, rows),
        (columns, x) -> columns.divide(out, 2, x, rows),
        (columns, x) -> columns.multiplyAdd(out, x, x, x, rows),
        (columns, x) -> columns.multiplyAdd(out, x, x, 2, rows),
        (columns, x) -> columns.multiplyAdd(out, x, 2, x, rows),
        (columns, x) -> columns.multiplyAdd(out, x, 2, 2, rows),
        (columns, x) -> columns.sqrt(out, x, rows),
        (columns, x) -> columns.abs(out, x, rows),
        (columns, x) -> columns.min(out, x, x, rows),
        (columns, x) -> columns.max(out, x, x, rows),
        (columns, x) -> columns.less(out, x, x, rows),
        (columns, x) -> columns.lessOrEqual(out, x, x, rows),
        (columns, x) -> columns.equal(out, x, x, rows),
        (columns, x) -> columns.select(out, x, x, x, rows),
        (columns, x) -> columns.scale(out, x, x, rows),
        (columns, x) -> out[0] = columns.sum(x, rows),
        (columns, x) -> out[0] = columns.dot(x, x, rows));
  }
}
