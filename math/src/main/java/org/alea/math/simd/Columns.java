package org.alea.math.simd;

import java.util.List;

/**
 * Operations on the first n elements of columns. Implementations are thread-safe and give the same
 * bits (counting all NaNs as one), which are those of {@code org.alea.math.special}.
 *
 * <p>An output comes first, and may be the same array as an input. Every column must be at least n
 * long, rounded up to a multiple of {@link #PADDING}; an output's padding may be overwritten.
 */
public interface Columns {
  /** Every column's length is a multiple of this. */
  int PADDING = 8;

  void add(double[] out, double[] a, double[] b, int n);

  void add(double[] out, double[] a, double b, int n);

  void subtract(double[] out, double[] a, double[] b, int n);

  void subtract(double[] out, double[] a, double b, int n);

  void subtract(double[] out, double a, double[] b, int n);

  void multiply(double[] out, double[] a, double[] b, int n);

  void multiply(double[] out, double[] a, double b, int n);

  void divide(double[] out, double[] a, double[] b, int n);

  void divide(double[] out, double[] a, double b, int n);

  void divide(double[] out, double a, double[] b, int n);

  /** Computes a b + c, rounded once where the processor can. */
  void multiplyAdd(double[] out, double[] a, double[] b, double[] c, int n);

  void multiplyAdd(double[] out, double[] a, double[] b, double c, int n);

  void multiplyAdd(double[] out, double[] a, double b, double[] c, int n);

  void multiplyAdd(double[] out, double[] a, double b, double c, int n);

  void sqrt(double[] out, double[] a, int n);

  void abs(double[] out, double[] a, int n);

  /** Like {@link Math#min}, gives NaN if either is NaN. */
  void min(double[] out, double[] a, double[] b, int n);

  /** Like {@link Math#max}, gives NaN if either is NaN. */
  void max(double[] out, double[] a, double[] b, int n);

  /** Gives 1 where a &lt; b, and 0 elsewhere. */
  void less(double[] out, double[] a, double[] b, int n);

  /** Gives 1 where a &le; b, and 0 elsewhere. */
  void lessOrEqual(double[] out, double[] a, double[] b, int n);

  /** Gives 1 where a = b, and 0 elsewhere. */
  void equal(double[] out, double[] a, double[] b, int n);

  /** Takes b where the condition is zero, and a elsewhere. */
  void select(double[] out, double[] condition, double[] a, double[] b, int n);

  /** Computes a b, but 0 where a is zero, even if b is not finite. */
  void scale(double[] out, double[] a, double[] b, int n);

  default void square(double[] out, double[] a, int n) {
    multiply(out, a, a, n);
  }

  void exp(double[] out, double[] x, int n);

  void log(double[] out, double[] x, int n);

  void log1p(double[] out, double[] x, int n);

  void invLogit(double[] out, double[] x, int n);

  void logGamma(double[] out, double[] x, int n);

  void digamma(double[] out, double[] x, int n);

  /** Computes log(1 + e^x) and its derivative. The two outputs must be different arrays. */
  void log1pExp(double[] value, double[] slope, double[] x, int n);

  /** Makes one loop of some steps, with the bits that they give one by one. */
  default FusedLoop fuse(List<FusedLoop.Step> steps) {
    return FusedLoop.NEVER;
  }

  /** Returns the sum of exactly n elements, added in a fixed order. Needs no padding. */
  double sum(double[] a, int n);

  /** Returns the sum of exactly n products, added in a fixed order. Needs no padding. */
  double dot(double[] a, double[] b, int n);

  /** Adds a product of matrices, or subtracts it. Needs no padding. */
  void addProduct(Factors factors, int rows, int depth, int columns);
}
