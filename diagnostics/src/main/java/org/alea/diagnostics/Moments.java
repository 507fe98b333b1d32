package org.alea.diagnostics;

/** Means and variances, centred so that a large offset costs no accuracy. */
final class Moments {
  private Moments() {}

  static double mean(double[] values, int from, int to) {
    double origin = values[from];
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i] - origin;
    }
    return origin + sum / (to - from);
  }

  static double variance(double[] values) {
    double mean = mean(values, 0, values.length);
    double sum = 0;
    for (double value : values) {
      sum += (value - mean) * (value - mean);
    }
    return sum / (values.length - 1);
  }
}
