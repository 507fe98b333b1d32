package org.alea.diagnostics;

/**
 * What the draws say about one quantity. A figure that does not exist is NaN, and {@code kind} says
 * why.
 *
 * @param name the column's name
 * @param mean the mean of all draws; like the next two, NaN for a heavy tail
 * @param mcse the Monte Carlo standard error of the mean
 * @param sd the standard deviation, with divisor n - 1
 * @param q5 the 5% quantile, interpolated linearly
 * @param median the 50% quantile
 * @param q95 the 95% quantile
 * @param essBulk the effective sample size of the rank-normalized split chains
 * @param essTail the smaller of the effective sample sizes of the 5% and 95% quantiles
 * @param rHat the larger of the rank-normalized and the folded split R-hat
 * @param kind whether the column has diagnostics
 */
public record ColumnSummary(
    String name,
    double mean,
    double mcse,
    double sd,
    double q5,
    double median,
    double q95,
    double essBulk,
    double essTail,
    double rHat,
    Kind kind) {

  /** The same figures under another name. */
  public ColumnSummary named(String other) {
    return new ColumnSummary(other, mean, mcse, sd, q5, median, q95, essBulk, essTail, rHat, kind);
  }

  /** Whether the column has an ESS and an R-hat. */
  public boolean varies() {
    return kind == Kind.VARYING || kind == Kind.HEAVY_TAILED;
  }

  /** Whether a column has every figure, and if not, why. */
  public enum Kind {
    /** It has them all. */
    VARYING(""),
    /** A tail has a Pareto k above 0.7, so the draws estimate no mean or sd, if there are any. */
    HEAVY_TAILED("heavy tail"),
    /** Every draw is the same finite number. */
    CONSTANT("constant"),
    /** Some draw is NaN or infinite. */
    NOT_FINITE("NaN or infinite"),
    /** A chain has fewer than four draws. */
    TOO_SHORT("too few draws");

    private final String reason;

    Kind(String reason) {
      this.reason = reason;
    }

    /** Returns why figures are missing, in a few words; empty where none is. */
    public String reason() {
      return reason;
    }
  }
}
