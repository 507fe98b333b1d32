package org.alea.diagnostics;

import java.util.Arrays;

/** Where each chain's draws fall among those of all chains: evenly, if the chains agree. */
public final class RankHistogram {
  /** The number of bins. */
  public static final int BINS = 20;

  private RankHistogram() {}

  /** For each chain and bin, the draws found over those expected. Ties share their ranks evenly. */
  public static double[][] of(double[][] chains) {
    double[] all = Arrays.stream(chains).flatMapToDouble(Arrays::stream).sorted().toArray();
    double[][] shares = new double[chains.length][BINS];
    double scale = (double) BINS / all.length;
    for (int chain = 0; chain < chains.length; chain++) {
      for (double draw : chains[chain]) {
        double from = scale * countBelow(all, draw, false);
        double to = scale * countBelow(all, draw, true);
        for (int bin = (int) from; bin < Math.min(BINS, to); bin++) {
          double overlap = Math.min(to, bin + 1) - Math.max(from, bin);
          shares[chain][bin] += overlap / (to - from) * BINS / chains[chain].length;
        }
      }
    }
    return shares;
  }

  private static int countBelow(double[] sorted, double value, boolean orEqual) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Double.compare(sorted[middle], value) < (orEqual ? 1 : 0)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
