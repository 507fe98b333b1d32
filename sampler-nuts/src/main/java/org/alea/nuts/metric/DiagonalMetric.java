package org.alea.nuts.metric;

/** A diagonal F. Each half of a leapfrog step is one pass over the vectors. */
final class DiagonalMetric implements Metric {
  private final double[] scales;

  private DiagonalMetric(double[] scales) {
    this.scales = scales;
  }

  static DiagonalMetric of(double[] variances) {
    double[] scales = Vectors.positive(variances).clone();
    for (int i = 0; i < scales.length; i++) {
      scales[i] = Math.sqrt(scales[i]);
    }
    return new DiagonalMetric(scales);
  }

  @Override
  public void force(double[] gradient, double[] force) {
    for (int i = 0; i < scales.length; i++) {
      force[i] = scales[i] * gradient[i];
    }
  }

  @Override
  public void drift(double step, double[] momentum, double[] position) {
    for (int i = 0; i < scales.length; i++) {
      position[i] += step * scales[i] * momentum[i];
    }
  }

  @Override
  public void kickAndDrift(
      double step, double[] momentum, double[] force, double[] next, double[] position) {
    double half = step / 2;
    for (int i = 0; i < scales.length; i++) {
      double kicked = momentum[i] + half * force[i];
      next[i] = kicked;
      position[i] += step * scales[i] * kicked;
    }
  }

  @Override
  public double kick(double step, double[] gradient, double[] force, double[] momentum) {
    double half = step / 2;
    for (int i = 0; i < scales.length; i++) {
      double scaled = scales[i] * gradient[i];
      force[i] = scaled;
      momentum[i] += half * scaled;
    }
    return Vectors.dot(momentum, momentum) / 2;
  }
}
