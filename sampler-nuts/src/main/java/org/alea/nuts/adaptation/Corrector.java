package org.alea.nuts.adaptation;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.InverseMetric;
import org.alea.nuts.metric.Metric;

/** Decides which directions to correct in a diagonal metric, by counting operations. */
final class Corrector {
  private static final double CUTOFF = 2;
  private static final int FEWEST_DRAWS = 9;
  private static final int MOST_HELD_OUT = 64;

  /** Past this, keeping draws takes more memory than a correction is likely to be worth. */
  private static final int MOST_DIMENSIONS = 50_000;

  /** An estimate may cost a few milliseconds, plus this share of all of warm-up so far. */
  private static final double BUDGET_SHARE = 0.1;

  private static final double FREE_OPERATIONS = 5e6;

  /** A higher rank must promise to cost at most this share of a lower one. */
  private static final double MARGIN = 0.95;

  private final Correction correction;
  private final int dimension;
  private final double stepOperations;

  /** Takes 0 for a cost of the gradient that is not known. */
  Corrector(Correction correction, int dimension, long gradientOperations) {
    boolean pointless =
        dimension == 1 || (correction == Correction.IF_IT_PAYS && dimension > MOST_DIMENSIONS);
    this.correction = pointless ? Correction.NONE : correction;
    this.dimension = dimension;
    double tree = 100 + 10.0 * dimension;
    stepOperations = tree + (gradientOperations > 0 ? gradientOperations : 100.0 * dimension);
  }

  /** How many draws of each window to keep for {@link #correct}. */
  int drawsPerWindow() {
    return correction == Correction.NONE ? 0 : Math.clamp(100_000 / dimension, 32, 200);
  }

  /**
   * Returns the variances with whatever correction is due.
   *
   * @param totalSteps the leapfrog steps of warm-up so far
   */
  InverseMetric correct(double[] variances, List<Draw> kept, long totalSteps) {
    List<Draw> draws = spread(kept, affordable(kept.size(), totalSteps));
    if (draws.size() < FEWEST_DRAWS) {
      return InverseMetric.ofDiagonal(variances);
    }
    double[] scales = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      scales[i] = Math.sqrt(variances[i]);
    }
    int rank = correction == Correction.IF_IT_PAYS ? bestRank(draws, scales) : dimension;
    List<Eigenpair> eigenpairs = rank == 0 ? List.of() : eigenpairs(draws, scales);
    return eigenpairs.isEmpty()
        ? InverseMetric.ofDiagonal(variances)
        : lowRank(scales, eigenpairs.subList(0, Math.min(rank, eigenpairs.size())));
  }

  private int affordable(int draws, long totalSteps) {
    if (correction != Correction.IF_IT_PAYS) {
      return draws;
    }
    double budget = FREE_OPERATIONS + BUDGET_SHARE * totalSteps * stepOperations;
    int count = draws;
    while (count > 0 && FisherFit.operations(dimension, count) > budget) {
      count--;
    }
    return count;
  }

  /**
   * Estimates from the older draws, and returns the rank at which the newer promise the fewest
   * operations for an effective draw; the dimension if that is all that were found.
   */
  private int bestRank(List<Draw> draws, double[] scales) {
    int split = draws.size() - Math.min(MOST_HELD_OUT, draws.size() / 3);
    List<Eigenpair> eigenpairs = eigenpairs(draws.subList(0, split), scales);
    CentredDraws heldOut = new CentredDraws(draws.subList(split, draws.size()), scales);
    double[] variances = new double[eigenpairs.size()];
    for (int k = 0; k < variances.length; k++) {
      variances[k] = heldOut.varianceAlong(eigenpairs.get(k).direction());
    }
    double least = cost(heldOut, variances, 0);
    int best = 0;
    for (int rank = 1; rank <= variances.length; rank++) {
      heldOut.undo(eigenpairs.get(rank - 1));
      variances[rank - 1] /= eigenpairs.get(rank - 1).variance();
      if (Integer.bitCount(rank) == 1 || rank == variances.length) {
        double cost = cost(heldOut, variances, rank);
        if (cost < MARGIN * least) {
          least = cost;
          best = rank;
        }
      }
    }
    return best > 0 && best == variances.length ? dimension : best;
  }

  /** The operations that it takes to cross the widest direction, up to a factor. */
  private double cost(CentredDraws heldOut, double[] variances, int rank) {
    double widest = heldOut.meanVariance();
    for (double variance : variances) {
      widest = Math.max(widest, variance);
    }
    double steps = Math.sqrt(widest) * heldOut.stiffness();
    return steps * (stepOperations + Metric.operations(dimension, rank));
  }

  private List<Eigenpair> eigenpairs(List<Draw> draws, double[] scales) {
    double cutoff = correction == Correction.FULL ? 1 : CUTOFF;
    return FisherFit.eigenpairs(new CentredDraws(draws, scales), cutoff);
  }

  /** Picks so many draws at even distances, the latest among them. */
  private static List<Draw> spread(List<Draw> draws, int count) {
    List<Draw> picked = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      picked.add(draws.get(i * draws.size() / count - 1));
    }
    return picked;
  }

  private InverseMetric lowRank(double[] scales, List<Eigenpair> eigenpairs) {
    double[] eigenvalues = new double[eigenpairs.size()];
    double[] eigenvectors = new double[eigenpairs.size() * dimension];
    for (int k = 0; k < eigenvalues.length; k++) {
      eigenvalues[k] = eigenpairs.get(k).variance();
      System.arraycopy(eigenpairs.get(k).direction(), 0, eigenvectors, k * dimension, dimension);
    }
    return InverseMetric.ofLowRank(scales, eigenvalues, eigenvectors);
  }
}
