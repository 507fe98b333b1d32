package org.alea.diagnostics;

import static java.lang.Double.NaN;

import org.alea.diagnostics.ColumnSummary.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Summarizes columns of draws one after another, by the definitions of Vehtari, Gelman, Simpson,
 * Carpenter and Bürkner (2021). It reuses its memory between columns, so each thread needs its own.
 */
public final class Summarizer {
  private static final int FEWEST_DRAWS = 4;

  /** The Pareto k beyond which no practical number of draws estimates a mean. */
  private static final double HEAVIEST_TAIL = 0.7;

  private @Nullable Workspace workspace;

  /** Creates a summarizer for one thread. */
  public Summarizer() {}

  /**
   * Summarizes one column. Chains of unequal length are cut to the shortest.
   *
   * @param name the column's name
   * @param chains the draws of each chain, in order; left unchanged
   */
  public ColumnSummary summarize(String name, double[][] chains) {
    int length = chains.length == 0 ? 0 : Integer.MAX_VALUE;
    for (double[] chain : chains) {
      length = Math.min(length, chain.length);
    }
    if (length == 0) {
      return new ColumnSummary(name, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, Kind.TOO_SHORT);
    }
    if (workspace == null || workspace.chains != chains.length || workspace.length != length) {
      workspace = new Workspace(chains.length, length);
    }
    workspace.load(chains);
    return workspace.summarize(name);
  }

  /** The memory for columns of one shape. */
  private static final class Workspace {
    private final int chains;
    private final int length;
    private final double[] values;
    private final double[] scaled;
    private final RankedDraws ranked;
    private final SplitChains split;

    Workspace(int chains, int length) {
      this.chains = chains;
      this.length = length;
      values = new double[Math.multiplyExact(chains, length)];
      scaled = new double[values.length];
      ranked = new RankedDraws(values, 2 * chains * (length / 2));
      split = new SplitChains(2 * chains, length / 2);
    }

    void load(double[][] draws) {
      int half = length / 2;
      for (int chain = 0; chain < chains; chain++) {
        System.arraycopy(draws[chain], 0, values, 2 * chain * half, half);
        System.arraycopy(draws[chain], length - half, values, (2 * chain + 1) * half, half);
        if (length % 2 == 1) {
          values[2 * chains * half + chain] = draws[chain][half];
        }
      }
    }

    ColumnSummary summarize(String name) {
      if (hasNaN()) {
        return new ColumnSummary(
            name, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, Kind.NOT_FINITE);
      }
      ranked.sort();
      double least = ranked.quantile(0);
      double greatest = ranked.quantile(1);
      if (Double.isInfinite(least) || Double.isInfinite(greatest)) {
        return withoutDiagnostics(name, least + greatest, NaN, Kind.NOT_FINITE);
      }
      // A power of two scales exactly, and keeps the squares of 1e200 and of 1e-200 in range.
      double unit = Math.scalb(1.0, Math.max(-1022, Math.getExponent(Math.max(-least, greatest))));
      scale(1 / unit);
      double mean = unit * Moments.mean(scaled, 0, scaled.length);
      double sd = unit * Math.sqrt(Moments.variance(scaled));
      if (length < FEWEST_DRAWS) {
        return withoutDiagnostics(name, mean, sd, Kind.TOO_SHORT);
      }
      return least == greatest
          ? withoutDiagnostics(name, mean, sd, Kind.CONSTANT)
          : withDiagnostics(name, mean, sd);
    }

    private boolean hasNaN() {
      for (double value : values) {
        if (Double.isNaN(value)) {
          return true;
        }
      }
      return false;
    }

    private void scale(double factor) {
      for (int i = 0; i < values.length; i++) {
        scaled[i] = values[i] * factor;
      }
    }

    private ColumnSummary withoutDiagnostics(String name, double mean, double sd, Kind kind) {
      double q5 = ranked.quantile(0.05);
      double q95 = ranked.quantile(0.95);
      return new ColumnSummary(
          name, mean, NaN, sd, q5, ranked.quantile(0.5), q95, NaN, NaN, NaN, kind);
    }

    private ColumnSummary withDiagnostics(String name, double mean, double sd) {
      double mcse = sd / Math.sqrt(split.load(scaled).effectiveSize());
      double essBulk = split.load(ranked.normalScores()).effectiveSize();
      double bulkRHat = split.rHat();
      // The folded draws of a quantity with two values can all be equal, and then say nothing.
      double foldedRHat = split.load(ranked.foldedNormalScores()).rHat();
      double rHat = foldedRHat > bulkRHat ? foldedRHat : bulkRHat;
      double q5 = ranked.quantile(0.05);
      double q95 = ranked.quantile(0.95);
      double essTail =
          Math.min(
              split.load(ranked.atMost(q5)).effectiveSize(),
              split.load(ranked.atMost(q95)).effectiveSize());
      boolean heavy = ranked.tailShape() > HEAVIEST_TAIL;
      return new ColumnSummary(
          name,
          heavy ? NaN : mean,
          heavy ? NaN : mcse,
          heavy ? NaN : sd,
          q5,
          ranked.quantile(0.5),
          q95,
          essBulk,
          essTail,
          rHat,
          heavy ? Kind.HEAVY_TAILED : Kind.VARYING);
    }
  }
}
