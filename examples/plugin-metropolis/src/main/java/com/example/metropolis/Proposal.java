package com.example.metropolis;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.InverseMetric;

/** A normal step with covariance scale² L Lᵀ. Matrices are flat, row after row. */
final class Proposal {
  /** How many draws' worth of weight keeps the covariance positive definite. */
  private static final double SHRINKAGE = 5;

  private final int n;
  private final double[] factor;
  private final double[] mean;
  private final double[] scatter;
  private final double[] scratch;
  private double logScale;
  private long count;

  Proposal(int n) {
    this.n = n;
    factor = new double[n * n];
    mean = new double[n];
    scatter = new double[n * n];
    scratch = new double[n];
    for (int i = 0; i < n; i++) {
      factor[i * n + i] = 1;
    }
  }

  void draw(double[] from, RandomGenerator random, double[] to) {
    double scale = StrictMath.exp(logScale);
    for (int i = 0; i < n; i++) {
      scratch[i] = random.nextGaussian();
      to[i] = from[i] + scale * rowProduct(i, scratch, 0, i + 1);
    }
  }

  /** A Robbins-Monro step for the scale, and Welford's update of the covariance. */
  void learn(double[] position, double excessAcceptance) {
    count++;
    logScale += excessAcceptance / Math.sqrt((double) count);
    for (int i = 0; i < n; i++) {
      scratch[i] = position[i] - mean[i];
      mean[i] += scratch[i] / count;
      for (int j = 0; j <= i; j++) {
        scatter[i * n + j] += scratch[i] * (position[j] - mean[j]);
      }
    }
  }

  /** Takes the window's covariance as the shape, if the chain has moved, and starts another. */
  void endWindow() {
    boolean moved = true;
    for (int i = 0; i < n; i++) {
      moved &= scatter[i * n + i] > 0;
    }
    if (moved) {
      factorize();
      logScale = StrictMath.log(2.38 / Math.sqrt(n)); // The best scale for a normal target.
    }
    count = 0;
    Arrays.fill(mean, 0);
    Arrays.fill(scatter, 0);
  }

  /** Cholesky's factor of the covariance, with its correlations shrunk toward zero. */
  private void factorize() {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        double covariance = scatter[i * n + j] / (i == j ? count : count + SHRINKAGE);
        double rest = covariance - rowProduct(i, factor, j * n, j);
        factor[i * n + j] = i == j ? Math.sqrt(rest) : rest / factor[j * n + j];
      }
    }
  }

  private double rowProduct(int row, double[] other, int offset, int length) {
    double sum = 0;
    for (int k = 0; k < length; k++) {
      sum += factor[row * n + k] * other[offset + k];
    }
    return sum;
  }

  Adaptation adaptation() {
    double[] variances = new double[n];
    Arrays.setAll(variances, i -> rowProduct(i, factor, i * n, n));
    return new Adaptation(StrictMath.exp(logScale), InverseMetric.ofDiagonal(variances));
  }

  void snapshot(DataOutput out) throws IOException {
    out.writeDouble(logScale);
    out.writeLong(count);
    write(out, factor);
    write(out, mean);
    write(out, scatter);
  }

  void restore(DataInput in) throws IOException {
    logScale = in.readDouble();
    count = in.readLong();
    read(in, factor);
    read(in, mean);
    read(in, scatter);
  }

  static void write(DataOutput out, double[] values) throws IOException {
    for (double value : values) {
      out.writeDouble(value);
    }
  }

  static void read(DataInput in, double[] values) throws IOException {
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readDouble();
    }
  }
}
