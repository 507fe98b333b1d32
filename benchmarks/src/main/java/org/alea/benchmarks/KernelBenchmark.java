package org.alea.benchmarks;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.alea.math.simd.Columns;
import org.alea.math.simd.Simd;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time per element of the column kernels on one block of rows, beside the JDK's functions. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(KernelBenchmark.ROWS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class KernelBenchmark {
  static final int ROWS = 256;

  @Param({"OFF", "ON"})
  public Simd.Mode simd = Simd.Mode.OFF;

  private final double[] x = new SplittableRandom(1).doubles(ROWS, -5, 5).toArray();
  private final double[] positive = new SplittableRandom(2).doubles(ROWS, 0.1, 16).toArray();
  private final double[] out = new double[ROWS];
  private final double[] slope = new double[ROWS];
  private Columns columns = Simd.of(simd).columns();

  @Setup
  public void chooseKernels() {
    columns = Simd.of(simd).columns();
  }

  @Benchmark
  public void add() {
    columns.add(out, x, positive, ROWS);
  }

  @Benchmark
  public void multiplyAdd() {
    columns.multiplyAdd(out, x, 0.5, positive, ROWS);
  }

  @Benchmark
  public void divide() {
    columns.divide(out, x, positive, ROWS);
  }

  @Benchmark
  public void scale() {
    columns.scale(out, x, positive, ROWS);
  }

  @Benchmark
  public void exp() {
    columns.exp(out, x, ROWS);
  }

  @Benchmark
  public void log() {
    columns.log(out, positive, ROWS);
  }

  @Benchmark
  public void log1p() {
    columns.log1p(out, positive, ROWS);
  }

  @Benchmark
  public void log1pExp() {
    columns.log1pExp(out, slope, x, ROWS);
  }

  @Benchmark
  public void invLogit() {
    columns.invLogit(out, x, ROWS);
  }

  @Benchmark
  public void logGamma() {
    columns.logGamma(out, positive, ROWS);
  }

  @Benchmark
  public void digamma() {
    columns.digamma(out, positive, ROWS);
  }

  @Benchmark
  public double sum() {
    return columns.sum(x, ROWS);
  }

  @Benchmark
  public double dot() {
    return columns.dot(x, positive, ROWS);
  }

  @Benchmark
  public void jdkExp() {
    for (int i = 0; i < ROWS; i++) {
      out[i] = Math.exp(x[i]);
    }
  }

  @Benchmark
  public void jdkLog() {
    for (int i = 0; i < ROWS; i++) {
      out[i] = Math.log(positive[i]);
    }
  }
}
