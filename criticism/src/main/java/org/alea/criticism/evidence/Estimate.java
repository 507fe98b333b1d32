package org.alea.criticism.evidence;

import java.util.Arrays;
import org.alea.api.SmoothedWeights;

/**
 * The logarithm of an integral.
 *
 * @param value the estimate
 * @param error its Monte Carlo standard error
 */
record Estimate(double value, double error) {
  Estimate minus(Estimate other) {
    return new Estimate(value - other.value, Math.hypot(error, other.error));
  }

  /** The log of the mean of some independent values, from their logarithms. */
  static Estimate ofMean(double[] logs) {
    double logMean = SmoothedWeights.logSumExp(logs) - Math.log(logs.length);
    double squares = Arrays.stream(logs).map(log -> Math.pow(Math.expm1(log - logMean), 2)).sum();
    return new Estimate(logMean, Math.sqrt(squares) / logs.length);
  }
}
