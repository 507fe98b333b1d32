package org.alea.diagnostics;

import org.jspecify.annotations.Nullable;

/**
 * The halves of all chains, centred: what R-hat and the effective sample size are computed from.
 */
final class SplitChains {
  /** From this lag on, all lags at once cost less than going on one by one. */
  private static final int DIRECT_LAGS = 96;

  private final int halves;
  private final int length;
  private final double[] centred;
  private final double[] means;
  private double within;
  private double total;
  private double @Nullable [] allLags;

  SplitChains(int halves, int length) {
    this.halves = halves;
    this.length = length;
    centred = new double[halves * length];
    means = new double[halves];
  }

  /** Takes new values, the halves end to end, and returns this. */
  SplitChains load(double[] values) {
    for (int half = 0; half < halves; half++) {
      means[half] = Moments.mean(values, half * length, (half + 1) * length);
      centre(values, half * length, means[half]);
    }
    double variance = Autocovariance.at(0, centred, halves, length);
    within = variance * length / (length - 1);
    total = variance + Moments.variance(means);
    allLags = null;
    return this;
  }

  double rHat() {
    return Math.sqrt(total / within);
  }

  /** Sums the autocorrelations by Geyer's initial monotone sequence, as Stan and ArviZ do. */
  double effectiveSize() {
    if (total == 0) {
      return centred.length;
    }
    double time = -1;
    double even = 1;
    double pair = even + autocorrelation(1);
    double bound = Double.POSITIVE_INFINITY;
    for (int lag = 2; lag < length - 2 && pair > 0; lag += 2) {
      bound = Math.min(bound, pair);
      time += 2 * bound;
      even = autocorrelation(lag);
      pair = even + autocorrelation(lag + 1);
    }
    if (even > 0 || pair >= 0) {
      time += even;
    }
    return centred.length / Math.max(time, 1 / Math.log10(centred.length));
  }

  private void centre(double[] values, int from, double mean) {
    for (int i = from; i < from + length; i++) {
      centred[i] = values[i] - mean;
    }
  }

  private double autocorrelation(int lag) {
    if (lag < DIRECT_LAGS) {
      return 1 - (within - Autocovariance.at(lag, centred, halves, length)) / total;
    }
    if (allLags == null) {
      allLags = Autocovariance.all(centred, halves, length);
    }
    return 1 - (within - allLags[lag]) / total;
  }
}
