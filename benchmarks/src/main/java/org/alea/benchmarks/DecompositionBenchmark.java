package org.alea.benchmarks;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.alea.math.linalg.Lu;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.Product;
import org.alea.math.linalg.Qr;
import org.alea.math.simd.Simd;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.ejml.interfaces.linsol.LinearSolverDense;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Alea's factorizations beside EJML's, on what a gradient needs of them. A spatial autoregression
 * of 100 areas spends nearly all of its gradient on one inverse, for its log determinant.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class DecompositionBenchmark {
  private static final int SIZE = 100;

  private final double[] a = new SplittableRandom(1).doubles(SIZE * SIZE, -1, 1).toArray();
  private final double[] factors = new double[Lu.length(SIZE)];
  private final double[] out = new double[SIZE * SIZE];
  private final Product product = new Product();
  private final Lu lu = new Lu(product);
  private final Qr qr = new Qr();
  private final Matrix view = new Matrix(product);
  private final DMatrixRMaj theirA = DMatrixRMaj.wrap(SIZE, SIZE, a);
  private final DMatrixRMaj theirOut = DMatrixRMaj.wrap(SIZE, SIZE, out);
  private final LinearSolverDense<DMatrixRMaj> theirLu = LinearSolverFactory_DDRM.lu(SIZE);
  private final QRDecomposition<DMatrixRMaj> theirQr = DecompositionFactory_DDRM.qr(SIZE, SIZE);

  public DecompositionBenchmark() {
    product.use(Simd.of(Simd.Mode.ON).columns());
  }

  @Benchmark
  public void inverse() {
    Lu.factor(a, 0, SIZE, factors);
    for (int i = 0; i < out.length; i++) {
      out[i] = i % (SIZE + 1) == 0 ? 1 : 0;
    }
    lu.solve(factors, SIZE, out, SIZE);
  }

  @Benchmark
  public void inverseByEjml() {
    theirLu.setA(theirA);
    theirLu.invert(theirOut);
  }

  @Benchmark
  public void qr() {
    qr.factor(view.over(a, 0, SIZE, SIZE));
    qr.writeQ(view.over(out, 0, SIZE, SIZE));
  }

  @Benchmark
  public void qrByEjml() {
    theirQr.decompose(theirA);
    theirQr.getQ(theirOut, true);
  }
}
