package org.alea.diagnostics;

import java.util.Arrays;

/** Means and variances, centred so that a large offset costs no accuracy. */
public final class Moments {
  private Moments() {}

  public static double mean(double[] values, int from, int to) {
    double origin = values[from];
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i] - origin;
    }
    return origin + sum / (to - from);
  }

  public static double variance(double[] values) {
    double mean = mean(values, 0, values.length);
    double sum = 0;
    for (double value : values) {
      sum += (value - mean) * (value - mean);
    }
    return sum / (values.length - 1);
  }

  /** Quantiles, interpolated linearly; NaN if any value is. The values are left sorted. */
  public static double[] quantiles(double[] values, double... probabilities) {
    Arrays.sort(values);
    double[] quantiles = new double[probabilities.length];
    for (int i = 0; i < quantiles.length; i++) {
      double place = probabilities[i] * (values.length - 1);
      double below = values[(int) place];
      double above = values[(int) Math.ceil(place)];
      quantiles[i] = below == above ? below : below + (place - (int) place) * (above - below);
    }
    if (Double.isNaN(values[values.length - 1])) {
      Arrays.fill(quantiles, Double.NaN);
    }
    return quantiles;
  }
}
