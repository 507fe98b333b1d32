package org.alea.math.simd;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Runs each kernel as a plain loop until it has done enough work to repay a warm-up, and on the
 * Vector API once that warm-up is over. A short run, or a kernel that is little used, costs
 * nothing.
 */
final class AdaptiveColumns extends PlainColumns {
  /** Compiled vector code is never this much slower than its twin, and other code always is. */
  private static final double TOLERATED_RATIO = 1.5;

  private static final int CHEAPER = 5;

  private final Columns[] forms = new Columns[Kernel.values().length];
  private final int[] elementsLeft = new int[forms.length];
  private final WarmUp warmUp = new WarmUp();
  private final Columns plain;
  private final int patience;

  /** Takes the number of elements after which a kernel is warmed up. */
  AdaptiveColumns(Columns plain, int patience) {
    this.plain = plain;
    this.patience = patience;
    Arrays.fill(forms, plain);
    Arrays.fill(elementsLeft, patience);
  }

  private boolean adopt(Kernel kernel, Columns vector) {
    double[][] out = new double[2][WarmUp.ROWS];
    double[] x = IntStream.range(0, WarmUp.ROWS).mapToDouble(i -> 0.25 + i % 11).toArray();
    double[] extreme = x.clone();
    extreme[x.length / 2] = Double.NaN;
    kernel.exercise(vector, out, extreme, x.length);
    kernel.exercise(vector, out, extreme, x.length / 2 + 1);
    IntConsumer exercise = n -> kernel.exercise(vector, out, x, n);
    WarmUp.earnCompilation(exercise);
    boolean quick =
        WarmUp.leastTime(exercise)
            <= TOLERATED_RATIO * WarmUp.leastTime(n -> kernel.exercise(plain, out, x, n));
    forms[kernel.ordinal()] = quick ? vector : forms[kernel.ordinal()];
    return quick;
  }

  @Override
  public FusedLoop fuse(List<FusedLoop.Step> steps) {
    return new AdaptiveLoop(steps, warmUp, patience / 3);
  }

  /** Returns whether no kernel is being warmed up. */
  boolean settled() {
    return warmUp.isIdle();
  }

  // Threads race here. Either form is right at any time, and a lost count only delays the switch.
  Columns form(Kernel kernel, int n) {
    int slot = kernel.ordinal();
    int left = elementsLeft[slot];
    if (left > 0) {
      int saving = kernel.isCheap() ? n / CHEAPER : n;
      elementsLeft[slot] = left - saving;
      if (left <= saving) {
        warmUp.request(vector -> adopt(kernel, vector));
      }
    }
    return forms[slot];
  }

  @Override
  public void less(double[] out, double[] a, double[] b, int n) {
    form(Kernel.LESS, n).less(out, a, b, n);
  }

  @Override
  public void lessOrEqual(double[] out, double[] a, double[] b, int n) {
    form(Kernel.LESS_OR_EQUAL, n).lessOrEqual(out, a, b, n);
  }

  @Override
  public void equal(double[] out, double[] a, double[] b, int n) {
    form(Kernel.EQUAL, n).equal(out, a, b, n);
  }

  @Override
  public void select(double[] out, double[] condition, double[] a, double[] b, int n) {
    form(Kernel.SELECT, n).select(out, condition, a, b, n);
  }

  @Override
  public void scale(double[] out, double[] a, double[] b, int n) {
    form(Kernel.SCALE, n).scale(out, a, b, n);
  }

  @Override
  public void exp(double[] out, double[] x, int n) {
    form(Kernel.EXP, n).exp(out, x, n);
  }

  @Override
  public void log(double[] out, double[] x, int n) {
    form(Kernel.LOG, n).log(out, x, n);
  }

  @Override
  public void log1p(double[] out, double[] x, int n) {
    form(Kernel.LOG1P, n).log1p(out, x, n);
  }

  @Override
  public void invLogit(double[] out, double[] x, int n) {
    form(Kernel.INV_LOGIT, n).invLogit(out, x, n);
  }

  @Override
  public void logGamma(double[] out, double[] x, int n) {
    form(Kernel.LOG_GAMMA, n).logGamma(out, x, n);
  }

  @Override
  public void digamma(double[] out, double[] x, int n) {
    form(Kernel.DIGAMMA, n).digamma(out, x, n);
  }

  @Override
  public void log1pExp(double[] value, double[] slope, double[] x, int n) {
    form(Kernel.LOG1P_EXP, n).log1pExp(value, slope, x, n);
  }

  @Override
  public double sum(double[] a, int n) {
    return form(Kernel.SUM, n).sum(a, n);
  }

  @Override
  public double dot(double[] a, double[] b, int n) {
    return form(Kernel.DOT, n).dot(a, b, n);
  }

  @Override
  public void addProduct(Factors factors, int rows, int depth, int columns) {
    // Some eight multiply-adds take as long as an element of the other kernels.
    int work = (int) Math.min((long) rows * depth * columns / 8, Integer.MAX_VALUE);
    form(Kernel.PRODUCT, work).addProduct(factors, rows, depth, columns);
  }
}
