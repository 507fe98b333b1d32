package org.alea.math.simd;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.List;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Plain arithmetic is inherited, since the JIT vectorizes those
 * loops as well by itself. No vector is ever passed to a method of ours: the JIT might not inline
 * that method, and would then allocate the vector. Nor is a method called on a vector that a loop
 * carries from one pass to the next: the JIT can't tell its class there, with the same result.
 */
final class VectorColumns extends PlainColumns {
  static final VectorSpecies<Double> SPECIES =
      DoubleVector.SPECIES_PREFERRED.length() > PADDING
          ? DoubleVector.SPECIES_512
          : DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  private static final VectorSpecies<Double> FOUR = DoubleVector.SPECIES_256;

  @Override
  public FusedLoop fuse(List<FusedLoop.Step> steps) {
    return FusedWriter.compile(steps);
  }

  @Override
  public void less(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i += LANES) {
      var holds =
          DoubleVector.fromArray(SPECIES, a, i).compare(LT, DoubleVector.fromArray(SPECIES, b, i));
      DoubleVector.zero(SPECIES).blend(1.0, holds).intoArray(out, i);
    }
  }

  @Override
  public void lessOrEqual(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i += LANES) {
      var holds =
          DoubleVector.fromArray(SPECIES, a, i).compare(LE, DoubleVector.fromArray(SPECIES, b, i));
      DoubleVector.zero(SPECIES).blend(1.0, holds).intoArray(out, i);
    }
  }

  @Override
  public void equal(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i += LANES) {
      var holds =
          DoubleVector.fromArray(SPECIES, a, i).compare(EQ, DoubleVector.fromArray(SPECIES, b, i));
      DoubleVector.zero(SPECIES).blend(1.0, holds).intoArray(out, i);
    }
  }

  @Override
  public void select(double[] out, double[] condition, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i += LANES) {
      var fails = DoubleVector.fromArray(SPECIES, condition, i).compare(EQ, 0.0);
      DoubleVector.fromArray(SPECIES, a, i)
          .blend(DoubleVector.fromArray(SPECIES, b, i), fails)
          .intoArray(out, i);
    }
  }

  @Override
  public void scale(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i += LANES) {
      var factor = DoubleVector.fromArray(SPECIES, a, i);
      factor
          .mul(DoubleVector.fromArray(SPECIES, b, i))
          .blend(0.0, factor.compare(EQ, 0.0))
          .intoArray(out, i);
    }
  }

  @Override
  public void exp(double[] out, double[] x, int n) {
    VectorElementary.exp(out, x, n);
  }

  @Override
  public void log(double[] out, double[] x, int n) {
    VectorElementary.log(out, x, n);
  }

  @Override
  public void log1p(double[] out, double[] x, int n) {
    VectorElementary.log1p(out, x, n);
  }

  @Override
  public void invLogit(double[] out, double[] x, int n) {
    VectorElementary.invLogit(out, x, n);
  }

  @Override
  public void logGamma(double[] out, double[] x, int n) {
    VectorGamma.logGamma(out, x, n);
  }

  @Override
  public void digamma(double[] out, double[] x, int n) {
    VectorGamma.digamma(out, x, n);
  }

  @Override
  public void log1pExp(double[] value, double[] slope, double[] x, int n) {
    VectorElementary.log1pExp(value, slope, x, n);
  }

  @Override
  public double sum(double[] a, int n) {
    if (LANES < 4) {
      return super.sum(a, n);
    }
    var low = DoubleVector.zero(FOUR);
    var high = DoubleVector.zero(FOUR);
    int whole = n & -8;
    for (int i = 0; i < whole; i += 8) {
      low = DoubleVector.fromArray(FOUR, a, i).add(low);
      high = DoubleVector.fromArray(FOUR, a, i + 4).add(high);
    }
    var pairs = low.add(high);
    double total = (pairs.lane(0) + pairs.lane(2)) + (pairs.lane(1) + pairs.lane(3));
    for (int i = whole; i < n; i++) {
      total += a[i];
    }
    return total;
  }

  @Override
  public double dot(double[] a, double[] b, int n) {
    if (LANES < 4) {
      return super.dot(a, b, n);
    }
    var low = DoubleVector.zero(FOUR);
    var high = DoubleVector.zero(FOUR);
    int whole = n & -8;
    for (int i = 0; i < whole; i += 8) {
      low = DoubleVector.fromArray(FOUR, a, i).fma(DoubleVector.fromArray(FOUR, b, i), low);
      high =
          DoubleVector.fromArray(FOUR, a, i + 4).fma(DoubleVector.fromArray(FOUR, b, i + 4), high);
    }
    var pairs = low.add(high);
    double total = (pairs.lane(0) + pairs.lane(2)) + (pairs.lane(1) + pairs.lane(3));
    for (int i = whole; i < n; i++) {
      total = Math.fma(a[i], b[i], total);
    }
    return total;
  }

  @Override
  public void addProduct(Factors factors, int rows, int depth, int columns) {
    if (LANES < 4) {
      super.addProduct(factors, rows, depth, columns);
    } else {
      VectorProducts.add(factors, rows, depth, columns);
    }
  }
}
