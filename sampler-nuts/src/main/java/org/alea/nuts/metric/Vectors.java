package org.alea.nuts.metric;

/** Sums in a fixed order, so that their bits don't depend on how the JIT compiles them. */
public final class Vectors {
  private Vectors() {}

  /** Returns the dot product. */
  public static double dot(double[] x, double[] y) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i < x.length - 3; i += 4) {
      a += x[i] * y[i];
      b += x[i + 1] * y[i + 1];
      c += x[i + 2] * y[i + 2];
      d += x[i + 3] * y[i + 3];
    }
    for (; i < x.length; i++) {
      a += x[i] * y[i];
    }
    return (a + b) + (c + d);
  }

  /** Adds a multiple of x to the sum. */
  public static void addScaled(double weight, double[] x, double[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * x[i];
    }
  }

  /** Adds scale weights[j] rows[j] to the sum for every j, four rows in a pass. */
  public static void addRows(double scale, double[] weights, double[][] rows, double[] sum) {
    int j = 0;
    for (; j < rows.length - 3; j += 4) {
      double[] a = rows[j];
      double[] b = rows[j + 1];
      double[] c = rows[j + 2];
      double[] d = rows[j + 3];
      double wa = scale * weights[j];
      double wb = scale * weights[j + 1];
      double wc = scale * weights[j + 2];
      double wd = scale * weights[j + 3];
      for (int i = 0; i < sum.length; i++) {
        sum[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
      }
    }
    for (; j < rows.length; j++) {
      addScaled(scale * weights[j], rows[j], sum);
    }
  }

  /** Passes scales, variances and eigenvalues that are all positive and finite. */
  static double[] positive(double[] values) {
    for (double value : values) {
      if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
        throw new IllegalArgumentException("expected positive numbers, found " + value);
      }
    }
    return values;
  }
}
