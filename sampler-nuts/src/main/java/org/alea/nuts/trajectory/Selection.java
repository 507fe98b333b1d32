package org.alea.nuts.trajectory;

import java.util.random.RandomGenerator;

/**
 * The multinomial choice of a point: by weight within a subtree, and biased toward the new subtree
 * when the tree doubles. It costs one exponential a leaf.
 */
final class Selection {
  private static final double LARGEST_EXPONENT = 500;

  /** The log of the unit of the weights; it leaves zero only when they would overflow. */
  private double logUnit;

  private double treeWeight;
  private double subtreeWeight;
  private double threshold;
  private double acceptanceSum;

  void startTree() {
    logUnit = 0;
    treeWeight = 1;
    acceptanceSum = 0;
  }

  void startSubtree() {
    subtreeWeight = 0;
    threshold = 0;
  }

  /**
   * Returns whether a new leaf replaces the subtree's choice. A choice made at total weight W
   * survives to total W' with chance W / W', so one uniform number says when it will be replaced,
   * and n leaves take about log n numbers.
   */
  boolean offer(double logWeight, RandomGenerator random) {
    if (logWeight - logUnit > LARGEST_EXPONENT) {
      changeUnit(logWeight);
    }
    double weight = Math.exp(logWeight - logUnit);
    acceptanceSum += Math.min(1, logUnit == 0 ? weight : Math.exp(logWeight));
    subtreeWeight += weight;
    if (subtreeWeight <= threshold) {
      return false;
    }
    threshold = subtreeWeight / (1 - random.nextDouble());
    return true;
  }

  /** Adds the finished subtree to the tree, and returns whether its choice becomes the tree's. */
  boolean join(RandomGenerator random) {
    boolean moves = subtreeWeight > treeWeight * random.nextDouble();
    treeWeight += subtreeWeight;
    return moves;
  }

  /** The sum of the Metropolis acceptance probabilities of all leaves offered. */
  double acceptanceSum() {
    return acceptanceSum;
  }

  private void changeUnit(double newLogUnit) {
    double factor = Math.exp(logUnit - newLogUnit);
    logUnit = newLogUnit;
    treeWeight *= factor;
    subtreeWeight *= factor;
    threshold *= factor;
  }
}
