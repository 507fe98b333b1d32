package org.alea.api;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Pareto-smoothed importance weights (Vehtari, Simpson, Gelman, Yao and Gabry, 2024): the largest
 * ratios are replaced by the quantiles of a generalized Pareto distribution fitted to them.
 */
public final class SmoothedWeights {
  private static final int SHORTEST_TAIL = 5;

  private final double[] logWeights;
  private final double paretoK;

  private SmoothedWeights(double[] logWeights, double paretoK) {
    this.logWeights = logWeights;
    this.paretoK = paretoK;
  }

  /**
   * Smooths some ratios.
   *
   * @param logRatios log(target / proposal) up to a constant, and not changed; for leave-one-out
   *     that is minus the log likelihood. Negative infinity is a weight of zero
   * @param relativeEfficiency the draws' effective sample size over their number; 1 if independent
   */
  public static SmoothedWeights of(double[] logRatios, double relativeEfficiency) {
    int n = logRatios.length;
    double largest = largest(logRatios);
    double[] logWeights = new double[n];
    for (int i = 0; i < n; i++) {
      logWeights[i] = logRatios[i] - largest;
    }
    int tail = tailLength(n, relativeEfficiency);
    double k =
        tail >= SHORTEST_TAIL && Double.isFinite(largest)
            ? smoothTail(logWeights, tail)
            : Double.POSITIVE_INFINITY;
    double logTotal = logSumExp(logWeights);
    Arrays.setAll(logWeights, i -> logWeights[i] - logTotal);
    return new SmoothedWeights(logWeights, k);
  }

  /** How many of so many ratios are smoothed. */
  public static int tailLength(int count, double relativeEfficiency) {
    int tail =
        count * relativeEfficiency > 225
            ? (int) (3 * Math.sqrt(count / relativeEfficiency))
            : count / 5;
    return Math.min(tail, count - 1);
  }

  private static double largest(double[] values) {
    double largest = values.length == 0 ? 0 : values[0];
    for (double value : values) {
      largest = Math.max(largest, value);
    }
    return largest;
  }

  /** Smooths log weights whose largest is 0, and gives the shape. */
  private static double smoothTail(double[] logWeights, int tail) {
    double[] sorted = logWeights.clone();
    Arrays.sort(sorted);
    int first = sorted.length - tail;
    double cutoff = Math.exp(sorted[first - 1]);
    double[] excess = new double[tail];
    Arrays.setAll(excess, i -> Math.exp(sorted[first + i]) - cutoff);
    if (GeneralizedPareto.quartile(excess) <= excess[0]) {
      // Ties, or else a few weights so large that the others vanish beside them.
      return Math.exp(sorted[first]) == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    GeneralizedPareto fitted = GeneralizedPareto.fit(excess);
    if (!Double.isFinite(fitted.shape()) || !(fitted.scale() > 0)) {
      return Double.POSITIVE_INFINITY;
    }
    int[] order =
        IntStream.range(0, logWeights.length)
            .filter(i -> logWeights[i] >= sorted[first])
            .boxed()
            .sorted(Comparator.comparingDouble(i -> logWeights[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    for (int i = 0; i < tail; i++) {
      double smoothed = Math.log(cutoff + fitted.quantile((i + 0.5) / tail));
      logWeights[order[order.length - tail + i]] = Math.min(0, smoothed);
    }
    return fitted.shape();
  }

  /** The Pareto shape of ascending excesses over a threshold; NaN where ties leave none to fit. */
  public static double tailShape(double[] sorted) {
    return GeneralizedPareto.quartile(sorted) > sorted[0]
        ? GeneralizedPareto.fit(sorted).shape()
        : Double.NaN;
  }

  /** The logarithm of the sum of the exponentials. */
  public static double logSumExp(double[] values) {
    double largest = largest(values);
    double sum = 0;
    for (double value : values) {
      sum += Math.exp(value - largest);
    }
    return largest + Math.log(sum);
  }

  /** The logarithms of weights that sum to 1, in the order of the ratios. The array is shared. */
  public double[] logWeights() {
    return logWeights;
  }

  /**
   * The shape of the ratios' tail; estimates are unreliable above about 0.7. It is infinite for
   * under 25 draws or a hopeless tail, and NaN where ties leave no tail to fit, as for equal
   * ratios.
   */
  public double paretoK() {
    return paretoK;
  }

  /** How many independent draws from the target these are worth, if they are independent. */
  public double effectiveSampleSize() {
    double squares = 0;
    for (double logWeight : logWeights) {
      squares += Math.exp(2 * logWeight);
    }
    return 1 / squares;
  }
}
