package org.alea.math.simd;

import org.alea.math.special.Gamma;
import org.alea.math.special.Polynomials;

/** The twin of the vector kernels: plain loops, which run anywhere and are quick from the start. */
class PlainColumns implements Columns {
  @Override
  public void add(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] + b[i];
    }
  }

  @Override
  public void add(double[] out, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] + b;
    }
  }

  @Override
  public void subtract(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] - b[i];
    }
  }

  @Override
  public void subtract(double[] out, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] - b;
    }
  }

  @Override
  public void subtract(double[] out, double a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a - b[i];
    }
  }

  @Override
  public void multiply(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] * b[i];
    }
  }

  @Override
  public void multiply(double[] out, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] * b;
    }
  }

  @Override
  public void divide(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / b[i];
    }
  }

  @Override
  public void divide(double[] out, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / b;
    }
  }

  @Override
  public void divide(double[] out, double a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a / b[i];
    }
  }

  @Override
  public void multiplyAdd(double[] out, double[] a, double[] b, double[] c, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Polynomials.multiplyAdd(a[i], b[i], c[i]);
    }
  }

  @Override
  public void multiplyAdd(double[] out, double[] a, double[] b, double c, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Polynomials.multiplyAdd(a[i], b[i], c);
    }
  }

  @Override
  public void multiplyAdd(double[] out, double[] a, double b, double[] c, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Polynomials.multiplyAdd(a[i], b, c[i]);
    }
  }

  @Override
  public void multiplyAdd(double[] out, double[] a, double b, double c, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Polynomials.multiplyAdd(a[i], b, c);
    }
  }

  @Override
  public void sqrt(double[] out, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.sqrt(a[i]);
    }
  }

  @Override
  public void abs(double[] out, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.abs(a[i]);
    }
  }

  @Override
  public void min(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.min(a[i], b[i]);
    }
  }

  @Override
  public void max(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.max(a[i], b[i]);
    }
  }

  @Override
  public void less(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] < b[i] ? 1 : 0;
    }
  }

  @Override
  public void lessOrEqual(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] <= b[i] ? 1 : 0;
    }
  }

  @Override
  public void equal(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] == b[i] ? 1 : 0;
    }
  }

  @Override
  public void select(double[] out, double[] condition, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = condition[i] == 0 ? b[i] : a[i];
    }
  }

  @Override
  public void scale(double[] out, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] == 0 ? 0 : a[i] * b[i];
    }
  }

  @Override
  public void exp(double[] out, double[] x, int n) {
    PlainElementary.exp(out, x, n);
  }

  @Override
  public void log(double[] out, double[] x, int n) {
    PlainElementary.log(out, x, n);
  }

  @Override
  public void log1p(double[] out, double[] x, int n) {
    PlainElementary.log1p(out, x, n);
  }

  @Override
  public void invLogit(double[] out, double[] x, int n) {
    PlainElementary.invLogit(out, x, n);
  }

  @Override
  public void logGamma(double[] out, double[] x, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Gamma.logGamma(x[i]);
    }
  }

  @Override
  public void digamma(double[] out, double[] x, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Gamma.digamma(x[i]);
    }
  }

  @Override
  public void log1pExp(double[] value, double[] slope, double[] x, int n) {
    PlainElementary.log1pExp(value, slope, x, n);
  }

  @Override
  public double sum(double[] a, int n) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    double s4 = 0;
    double s5 = 0;
    double s6 = 0;
    double s7 = 0;
    int whole = n & -8;
    for (int i = 0; i < whole; i += 8) {
      s0 += a[i];
      s1 += a[i + 1];
      s2 += a[i + 2];
      s3 += a[i + 3];
      s4 += a[i + 4];
      s5 += a[i + 5];
      s6 += a[i + 6];
      s7 += a[i + 7];
    }
    double total = ((s0 + s4) + (s2 + s6)) + ((s1 + s5) + (s3 + s7));
    for (int i = whole; i < n; i++) {
      total += a[i];
    }
    return total;
  }

  @Override
  public double dot(double[] a, double[] b, int n) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    double s4 = 0;
    double s5 = 0;
    double s6 = 0;
    double s7 = 0;
    int whole = n & -8;
    for (int i = 0; i < whole; i += 8) {
      s0 = Polynomials.multiplyAdd(a[i], b[i], s0);
      s1 = Polynomials.multiplyAdd(a[i + 1], b[i + 1], s1);
      s2 = Polynomials.multiplyAdd(a[i + 2], b[i + 2], s2);
      s3 = Polynomials.multiplyAdd(a[i + 3], b[i + 3], s3);
      s4 = Polynomials.multiplyAdd(a[i + 4], b[i + 4], s4);
      s5 = Polynomials.multiplyAdd(a[i + 5], b[i + 5], s5);
      s6 = Polynomials.multiplyAdd(a[i + 6], b[i + 6], s6);
      s7 = Polynomials.multiplyAdd(a[i + 7], b[i + 7], s7);
    }
    double total = ((s0 + s4) + (s2 + s6)) + ((s1 + s5) + (s3 + s7));
    for (int i = whole; i < n; i++) {
      total = Polynomials.multiplyAdd(a[i], b[i], total);
    }
    return total;
  }

  @Override
  public void addProduct(Factors factors, int rows, int depth, int columns) {
    factors.addPlainly(rows, depth, columns);
  }
}
