package org.alea.diagnostics;

import org.alea.math.special.Normal;

/** Replaces values by the normal quantiles of their ranks (Vehtari et al. 2021, equation 14). */
final class NormalScores {
  private final int size;

  /** By twice the rank, since ties share a mean rank; zero until first needed. */
  private final double[] scores;

  NormalScores(int size) {
    this.size = size;
    scores = new double[2 * size + 1];
  }

  /** Writes the score of {@code sorted[i]} to {@code out[places[i]]}. */
  void assign(double[] sorted, int[] places, double[] out) {
    int first = 0;
    while (first < size) {
      int end = first + 1;
      while (end < size && sorted[end] == sorted[first]) {
        end++;
      }
      double score = score(first + 1 + end);
      for (int i = first; i < end; i++) {
        out[places[i]] = score;
      }
      first = end;
    }
  }

  private double score(int twiceRank) {
    if (scores[twiceRank] == 0) {
      scores[twiceRank] = Normal.quantile((0.5 * twiceRank - 0.375) / (size + 0.25));
    }
    return scores[twiceRank];
  }
}
