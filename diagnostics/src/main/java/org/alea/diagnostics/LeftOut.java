package org.alea.diagnostics;

import java.util.Arrays;
import java.util.List;
import org.alea.api.SmoothedWeights;

/**
 * How well a fit predicts one observation that it is made to forget, by Pareto-smoothed importance
 * sampling (Vehtari, Gelman and Gabry, 2017).
 *
 * @param elpd the log of the leave-one-out predictive density
 * @param penalty by how much the whole fit's predictive density is better
 * @param paretoK the shape of the weights' tail; NaN where they are too even to have one
 */
public record LeftOut(double elpd, double penalty, double paretoK) {
  /**
   * The estimate from an observation's log likelihood in every draw.
   *
   * @param relativeEfficiency the draws' effective sample size over their number
   */
  public static LeftOut of(double[] logLikelihood, double relativeEfficiency) {
    SmoothedWeights weights =
        SmoothedWeights.of(Arrays.stream(logLikelihood).map(x -> -x).toArray(), relativeEfficiency);
    double[] weighted = weights.logWeights().clone();
    Arrays.setAll(weighted, i -> weighted[i] + logLikelihood[i]);
    double elpd = SmoothedWeights.logSumExp(weighted);
    double fitted = SmoothedWeights.logSumExp(logLikelihood) - Math.log(logLikelihood.length);
    return new LeftOut(elpd, fitted - elpd, weights.paretoK());
  }

  /** The largest k at which so many draws give a trustworthy estimate. */
  public static double largestGoodK(long draws) {
    return Math.min(1 - 1 / Math.log10((double) draws), 0.7);
  }

  /** The mean effective sample size of some columns' means, over the number of draws. */
  public static double relativeEfficiency(List<ColumnSummary> columns, long draws) {
    return columns.stream()
        .filter(column -> column.kind() != ColumnSummary.Kind.NOT_FINITE)
        .mapToDouble(
            column ->
                column.kind() == ColumnSummary.Kind.VARYING
                    ? Math.pow(column.sd() / column.mcse(), 2) / draws
                    : 1)
        .average()
        .orElse(1);
  }

  /**
   * The standard error of a sum of independent terms, whose variance has the divisor n - lost.
   * ArviZ loses 1 for a score, and none for a difference of scores.
   */
  public static double standardError(double[] terms, int lost) {
    double mean = Moments.mean(terms, 0, terms.length);
    double squares = Arrays.stream(terms).map(x -> (x - mean) * (x - mean)).sum();
    return Math.sqrt(squares * terms.length / Math.max(1, terms.length - lost));
  }
}
