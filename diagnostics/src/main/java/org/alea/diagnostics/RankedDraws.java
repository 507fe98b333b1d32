package org.alea.diagnostics;

import java.util.Arrays;
import org.alea.api.SmoothedWeights;

/**
 * One column's draws with their order, sorted once for its quantiles and both rank normalizations.
 * The halves of the chains come first; the middle draws of chains of odd length, which belong to no
 * half, follow.
 */
final class RankedDraws {
  private static final int SHORTEST_TAIL = 20;
  private static final double FAR_OUT = 4;

  private final double[] values;
  private final int splitSize;
  private final IndexSort sort;
  private final NormalScores scores;
  private final double[] sorted;
  private final double[] splitSorted;
  private final int[] splitPlaces;
  private final double[] distances;
  private final int[] distancePlaces;
  private final double[] result;

  /** The methods that return an array reuse it. */
  RankedDraws(double[] values, int splitSize) {
    this.values = values;
    this.splitSize = splitSize;
    sort = new IndexSort(values.length);
    scores = new NormalScores(splitSize);
    sorted = new double[values.length];
    splitSorted = new double[splitSize];
    splitPlaces = new int[splitSize];
    distances = new double[splitSize];
    distancePlaces = new int[splitSize];
    result = new double[splitSize];
  }

  /** Sorts the values as they are now, none of which may be NaN. */
  void sort() {
    int[] order = sort.ascending(values);
    int kept = 0;
    for (int i = 0; i < order.length; i++) {
      sorted[i] = values[order[i]];
      if (order[i] < splitSize) {
        splitSorted[kept] = sorted[i];
        splitPlaces[kept++] = order[i];
      }
    }
  }

  /** Hyndman and Fan's seventh definition, the default of NumPy and R. */
  double quantile(double probability) {
    double place = probability * (sorted.length - 1);
    double below = sorted[(int) place];
    double above = sorted[(int) Math.ceil(place)];
    if (Double.isInfinite(below) || Double.isInfinite(above)) {
      return below + above;
    }
    return below + (above - below) * (place - (int) place);
  }

  /**
   * The larger Pareto k of the two tails, from as many draws as Vehtari et al. (2024) take. A tail
   * whose last draw lies near the others is light, counts as 0, and is spared the fit.
   */
  double tailShape() {
    int length = (int) Math.min(sorted.length / 5.0, 3 * Math.sqrt(sorted.length));
    if (length < SHORTEST_TAIL) {
      return 0;
    }
    return Math.max(tailShape(length, 0, 1), tailShape(length, sorted.length - 1, -1));
  }

  private double tailShape(int length, int end, int inward) {
    double threshold = sorted[end + inward * length];
    if (Math.abs(sorted[end] - threshold) <= FAR_OUT * Math.abs(threshold - quantile(0.5))) {
      return 0;
    }
    double[] excess = new double[length];
    Arrays.setAll(excess, i -> Math.abs(sorted[end + inward * (length - 1 - i)] - threshold));
    double shape = SmoothedWeights.tailShape(excess);
    return Double.isNaN(shape) ? 0 : shape;
  }

  double[] normalScores() {
    scores.assign(splitSorted, splitPlaces, result);
    return result;
  }

  /** Scores the distances from the median, which a merge outward from it puts in order. */
  double[] foldedNormalScores() {
    int above = splitSize / 2;
    int below = above - 1;
    double median = (splitSorted[below] + splitSorted[above]) / 2;
    for (int i = 0; i < splitSize; i++) {
      boolean downward =
          above == splitSize
              || (below >= 0 && median - splitSorted[below] < splitSorted[above] - median);
      int next = downward ? below-- : above++;
      distances[i] = Math.abs(splitSorted[next] - median);
      distancePlaces[i] = splitPlaces[next];
    }
    scores.assign(distances, distancePlaces, result);
    return result;
  }

  /** Returns 1 for each draw that is at most the bound, and 0 for the others. */
  double[] atMost(double bound) {
    for (int i = 0; i < splitSize; i++) {
      result[i] = values[i] <= bound ? 1 : 0;
    }
    return result;
  }
}
