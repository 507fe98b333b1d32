package org.alea.advi.family;

import java.util.stream.IntStream;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;

/**
 * position = mean + L (shift + T noise), with L and T lower triangular. An offset is the shift and
 * then T's rows, with the logarithms of its diagonal.
 */
final class DenseGaussian implements Approximation {
  private final int n;
  private final double[] mean;
  private final double[] factor;
  private final double logDeterminant;

  DenseGaussian(double[] mean, double[] factor) {
    this.n = mean.length;
    this.mean = mean;
    this.factor = factor;
    logDeterminant = IntStream.range(0, n).mapToDouble(i -> Math.log(factor[i * n + i])).sum();
  }

  /** Where a row of T begins in an offset. */
  private int row(int i) {
    return n + i * (i + 1) / 2;
  }

  @Override
  public int dimension() {
    return n;
  }

  @Override
  public int parameters() {
    return row(n);
  }

  @Override
  public double transform(double[] offset, double[] noise, double[] position) {
    double stretch = 0;
    for (int i = 0; i < n; i++) {
      double logScale = offset[row(i) + i];
      position[i] = offset[i] + Dense.dot(offset, row(i), noise, i) + Math.exp(logScale) * noise[i];
      stretch += logScale;
    }
    for (int i = n - 1; i >= 0; i--) {
      position[i] = mean[i] + Dense.dot(factor, i * n, position, i + 1);
    }
    return logDeterminant + stretch;
  }

  @Override
  public void addGradient(double[] offset, double[] noise, double[] slope, double[] gradient) {
    double[] pull = new double[n];
    for (int i = 0; i < n; i++) {
      Dense.addScaled(slope[i], factor, i * n, pull, 0, i + 1);
    }
    addPull(offset, noise, pull, 1, gradient);
  }

  @Override
  public void addScore(double[] offset, double[] noise, double[] gradient) {
    double[] pull = noise.clone();
    for (int i = n - 1; i >= 0; i--) {
      pull[i] *= Math.exp(-offset[row(i) + i]);
      Dense.addScaled(-pull[i], offset, row(i), pull, 0, i);
    }
    addPull(offset, noise, pull, -1, gradient);
  }

  /** Adds the derivative of pull . (shift + T noise) + sign log det T. */
  private void addPull(
      double[] offset, double[] noise, double[] pull, int sign, double[] gradient) {
    for (int i = 0; i < n; i++) {
      gradient[i] += pull[i];
      Dense.addScaled(pull[i], noise, 0, gradient, row(i), i);
      gradient[row(i) + i] += pull[i] * Math.exp(offset[row(i) + i]) * noise[i] + sign;
    }
  }

  @Override
  public Approximation moved(double[] offset) {
    double[] newMean = new double[n];
    double[] newFactor = new double[n * n];
    for (int i = 0; i < n; i++) {
      newMean[i] = mean[i] + Dense.dot(factor, i * n, offset, i + 1);
      for (int k = 0; k <= i; k++) {
        Dense.addScaled(factor[i * n + k], offset, row(k), newFactor, i * n, k);
        newFactor[i * n + k] += factor[i * n + k] * Math.exp(offset[row(k) + k]);
      }
    }
    return new DenseGaussian(newMean, newFactor);
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public InverseMetric covariance() {
    return InverseMetric.ofDense(n, Dense.timesTranspose(factor, n));
  }
}
