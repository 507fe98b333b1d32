package org.alea.advi.family;

import java.util.Arrays;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;

/** position = mean + sd (shift + exp(stretch) noise), where an offset is (shift, stretch). */
final class DiagonalGaussian implements Approximation {
  private final double[] mean;
  private final double[] sd;
  private final double logDeterminant;

  DiagonalGaussian(double[] mean, double[] sd) {
    this.mean = mean;
    this.sd = sd;
    logDeterminant = Arrays.stream(sd).map(Math::log).sum();
  }

  @Override
  public int dimension() {
    return mean.length;
  }

  @Override
  public int parameters() {
    return 2 * mean.length;
  }

  @Override
  public double transform(double[] offset, double[] noise, double[] position) {
    int n = mean.length;
    double stretch = 0;
    for (int i = 0; i < n; i++) {
      position[i] = mean[i] + sd[i] * (offset[i] + Math.exp(offset[n + i]) * noise[i]);
      stretch += offset[n + i];
    }
    return logDeterminant + stretch;
  }

  @Override
  public void addGradient(double[] offset, double[] noise, double[] slope, double[] gradient) {
    int n = mean.length;
    for (int i = 0; i < n; i++) {
      double pull = sd[i] * slope[i];
      gradient[i] += pull;
      gradient[n + i] += pull * Math.exp(offset[n + i]) * noise[i] + 1;
    }
  }

  @Override
  public void addScore(double[] offset, double[] noise, double[] gradient) {
    int n = mean.length;
    for (int i = 0; i < n; i++) {
      gradient[i] += noise[i] * Math.exp(-offset[n + i]);
      gradient[n + i] += noise[i] * noise[i] - 1;
    }
  }

  @Override
  public Approximation moved(double[] offset) {
    int n = mean.length;
    double[] newMean = new double[n];
    double[] newSd = new double[n];
    Arrays.setAll(newMean, i -> mean[i] + sd[i] * offset[i]);
    Arrays.setAll(newSd, i -> sd[i] * Math.exp(offset[n + i]));
    return new DiagonalGaussian(newMean, newSd);
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public InverseMetric covariance() {
    return InverseMetric.ofDiagonal(Arrays.stream(sd).map(s -> s * s).toArray());
  }
}
