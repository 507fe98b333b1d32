package org.alea.advi.verdict;

import java.util.Arrays;
import org.alea.api.SmoothedWeights;

/** Weighs as many draws as it takes to see whether importance sampling works. */
final class ImportanceCheck {
  static final double LARGEST_K = 0.7;
  static final double LEAST_ESS = 400;

  private static final int GLANCE = 100;
  private static final int COSTLY_GLANCE = 32;
  private static final int SMALL_POOL = 1000;
  private static final int USUAL_POOL = 4000;
  private static final int LARGEST_POOL = 64_000;

  /** With log ratios of this sd, no pool that could be afforded has a second useful draw. */
  private static final double HOPELESS_SPREAD = 6;

  /** The small pool is worth a quarter of its size at an sd of 1.2, which 16 draws tell from 2. */
  private static final double COSTLY_SPREAD = 2;

  /** With log ratios of this sd, weights would add more noise than they take away error. */
  private static final double EXACT_SPREAD = 0.05;

  private final ImportanceSample pool;
  private final double spread;
  private SmoothedWeights weights;

  private ImportanceCheck(ImportanceSample pool) {
    this.pool = pool;
    weights = pool.weights();
    spread = spread(pool.ownRatios());
  }

  /**
   * Grows a pool for as long as that may change the verdict, which a climb cut short has settled.
   */
  static ImportanceCheck thorough(ImportanceSample pool, boolean converged) {
    pool.growTo(GLANCE);
    boolean hopeless = spread(pool.ownRatios()) > HOPELESS_SPREAD && ess(pool) < 3;
    if (!hopeless) {
      pool.growTo(USUAL_POOL);
      while (converged && new ImportanceCheck(pool).isWorthDoubling(2.5 * LEAST_ESS)) {
        pool.growTo(2 * pool.size());
      }
    }
    return new ImportanceCheck(pool);
  }

  /** The same with about so many draws at most, where each is a pass over much data. */
  static ImportanceCheck within(ImportanceSample pool, long affordable) {
    pool.growTo(COSTLY_GLANCE);
    if (spread(pool.ownRatios()) <= COSTLY_SPREAD) {
      int first = 4 * (int) (Math.min(SMALL_POOL / 2, affordable) / 4);
      // A small pool overrates its efficiency, so one that falls short now would do so in the end.
      while (pool.size() < first && ess(pool) / pool.size() * affordable >= SMALL_POOL / 4.0) {
        pool.growTo(Math.min(first, 2 * pool.size()));
      }
      while (pool.size() >= first
          && 2L * pool.size() <= affordable
          && new ImportanceCheck(pool).isWorthDoubling(SMALL_POOL / 4.0)) {
        pool.growTo(2 * pool.size());
      }
    }
    return new ImportanceCheck(pool);
  }

  private static double ess(ImportanceSample pool) {
    return pool.weights().effectiveSampleSize();
  }

  double ess() {
    return weights.effectiveSampleSize();
  }

  private boolean isWorthDoubling(double wanted) {
    return pool.size() < LARGEST_POOL
        && ess() < wanted
        && ess() * LARGEST_POOL / pool.size() > 2 * LEAST_ESS
        && !(paretoK() > 1);
  }

  private static double spread(double[] ratios) {
    double[] finite = Arrays.stream(ratios).filter(Double::isFinite).toArray();
    double mean = Arrays.stream(finite).average().orElse(0);
    return Math.sqrt(Arrays.stream(finite).map(r -> (r - mean) * (r - mean)).average().orElse(0));
  }

  /** Makes the pool large enough that so many resampled draws seldom repeat. */
  void prepareFor(int draws) {
    double wanted = 2.0 * draws * pool.size() / ess();
    pool.growTo(4 * (int) Math.ceil(Math.min(wanted, 8.0 * draws) / 4));
    weights = pool.weights();
  }

  SmoothedWeights weights() {
    return weights;
  }

  /** Ties leave no tail to fit, and so no heavy one. */
  double paretoK() {
    return Double.isNaN(weights.paretoK()) ? 0 : weights.paretoK();
  }

  /** The share of the approximation's own draws that the model rejects. */
  double rejected() {
    double[] ratios = pool.ownRatios();
    return (double) Arrays.stream(ratios).filter(r -> !Double.isFinite(r)).count() / ratios.length;
  }

  double elbo() {
    return Arrays.stream(pool.ownRatios())
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NEGATIVE_INFINITY);
  }

  boolean isExact() {
    return spread < EXACT_SPREAD && rejected() == 0;
  }

  /** A pool cut short by its cost must be efficient, where it can't be large. */
  boolean hasEnough() {
    return ess() >= Math.min(LEAST_ESS, Math.max(SMALL_POOL, pool.size()) / 4.0);
  }

  /**
   * The shape for the weights or for the terms of a variance, whichever is worse. Weights that do
   * for a mean may not do for an sd.
   */
  double worstK() {
    double k = pool.varianceTerms().paretoK();
    return k > paretoK() ? k : paretoK();
  }

  /** The shape is that of the largest weights alone, however little they stand out. */
  boolean hasLightTail() {
    return isEfficient() || worstK() <= LARGEST_K;
  }

  boolean isEfficient() {
    return ess() >= 0.5 * pool.size();
  }
}
