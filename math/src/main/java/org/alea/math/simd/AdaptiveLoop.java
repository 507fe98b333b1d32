package org.alea.math.simd;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fused loop that is written, and warmed up, once its steps have taken as long as that will. */
final class AdaptiveLoop implements FusedLoop, WarmUp.Candidate {
  /** What a call of a kernel costs, in rows. */
  private static final int CALL = 40;

  /**
   * For one step of one row: compiled vector code never takes this long, and other code always
   * does.
   */
  private static final double SLOW_NANOS = 1.5;

  private final List<Step> steps;
  private final WarmUp warmUp;
  private int rowsLeft;
  private FusedLoop ready = NEVER;
  private @Nullable FusedLoop cold;

  AdaptiveLoop(List<Step> steps, WarmUp warmUp, int patience) {
    this.steps = steps;
    this.warmUp = warmUp;
    rowsLeft = patience;
  }

  // Threads race here, as they do for the kernels.
  @Override
  public boolean run(double[][] columns, double[] uniforms, int n) {
    int left = rowsLeft;
    if (left > 0) {
      rowsLeft = left - n - CALL;
      if (left <= n + CALL) {
        warmUp.request(this);
      }
    }
    return ready.run(columns, uniforms, n);
  }

  @Override
  public boolean adopt(Columns vector) {
    FusedLoop loop = cold == null ? vector.fuse(steps) : cold;
    cold = loop;
    IntSummaryStatistics numbers =
        steps.stream()
            .flatMap(it -> Stream.concat(it.operands().stream(), Stream.of(it.result())))
            .mapToInt(Integer::intValue)
            .summaryStatistics();
    double[] ones = new double[Math.max(WarmUp.ROWS, -numbers.getMin())];
    Arrays.fill(ones, 1);
    double[][] columns = new double[numbers.getMax() + 1][];
    Arrays.fill(columns, new double[WarmUp.ROWS]);
    IntConsumer exercise = n -> loop.run(columns, ones, n);
    WarmUp.earnCompilation(exercise);
    boolean quick = WarmUp.leastTime(exercise) < SLOW_NANOS * WarmUp.ROWS * steps.size();
    ready = quick ? loop : ready;
    return quick;
  }
}
