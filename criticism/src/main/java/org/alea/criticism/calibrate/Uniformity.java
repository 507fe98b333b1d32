package org.alea.criticism.calibrate;

import java.util.Arrays;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;

/**
 * How far one quantity's ranks are from uniform, by Neyman's smooth test: their mean finds a bias,
 * and their spread a posterior that is too wide or too narrow.
 *
 * @param name the quantity's
 * @param counts of the ranks, in equal bins
 * @param shift in standard errors; positive where the truth tends to lie above the draws
 * @param spread the same; positive where it tends to lie in their tails
 * @param p the chance of such ranks from a right algorithm
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Uniformity(String name, double[] counts, double shift, double spread, double p) {
  private static final int BINS = 10;
  private static final int DEGREES = 4;

  static Uniformity of(String name, double[] ranks) {
    double[] counts = new double[BINS];
    double[] scores = new double[DEGREES];
    for (double rank : ranks) {
      counts[(int) (rank * BINS / (Simulation.RANKED + 1))]++;
      double x = 2 * (rank + 0.5) / (Simulation.RANKED + 1) - 1;
      double before = 1;
      double legendre = x;
      for (int k = 1; k <= DEGREES; k++) {
        scores[k - 1] += legendre * Math.sqrt((2.0 * k + 1) / ranks.length);
        double next = ((2 * k + 1) * x * legendre - k * before) / (k + 1);
        before = legendre;
        legendre = next;
      }
    }
    double statistic = Arrays.stream(scores).map(score -> score * score).sum();
    return new Uniformity(
        name,
        counts,
        scores[0],
        scores[1],
        1 - new ChiSquaredDistribution(DEGREES).cumulativeProbability(statistic));
  }

  /** What the ranks say of the draws, if they are not uniform. */
  String fault() {
    if (Math.abs(shift) > Math.abs(spread)) {
      return shift > 0 ? "too low" : "too high";
    }
    return spread > 0 ? "too narrow" : "too wide";
  }
}
