package org.alea.host.sampling;

import java.util.List;
import org.alea.diagnostics.ColumnSummary;

/**
 * How far some columns are from {@code --until-ess}. It reads only the draws, so a resumed run
 * takes the same decisions as one that was never stopped.
 *
 * @param wanted the bulk and tail ESS asked for
 * @param leastEss the smallest of either, over the columns that vary
 * @param mostRHat the largest R-hat
 */
record EssTarget(int wanted, double leastEss, double mostRHat) {
  private static final double HIGHEST_R_HAT = 1.01;
  private static final double MARGIN = 1.15;
  private static final double LEAST_GROWTH = 1.25;
  private static final double MOST_GROWTH = 4;
  private static final int LEAST_STEP = 10;

  /** A constant column, such as a correlation matrix's diagonal, is passed over unless all are. */
  static EssTarget of(int wanted, List<ColumnSummary> columns) {
    double leastEss = Double.POSITIVE_INFINITY;
    double mostRHat = 0;
    for (ColumnSummary column : columns) {
      if (column.varies()) {
        leastEss = Math.min(leastEss, Math.min(column.essBulk(), column.essTail()));
        mostRHat = Math.max(mostRHat, column.rHat());
      }
    }
    return new EssTarget(wanted, Double.isFinite(leastEss) ? leastEss : 0, mostRHat);
  }

  boolean isMet() {
    return leastEss >= wanted && mostRHat < HIGHEST_R_HAT;
  }

  /** The draws of each chain at the next look: ESS grows in proportion to them. */
  int nextDraws(int draws, int cap) {
    double growth = Math.clamp(MARGIN * wanted / leastEss, LEAST_GROWTH, MOST_GROWTH);
    return (int) Math.min(cap, Math.max(draws + (double) LEAST_STEP, Math.ceil(draws * growth)));
  }
}
