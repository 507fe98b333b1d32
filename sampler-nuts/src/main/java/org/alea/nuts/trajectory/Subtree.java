package org.alea.nuts.trajectory;

import java.util.random.RandomGenerator;
import org.alea.nuts.metric.Metric;
import org.jspecify.annotations.Nullable;

/**
 * Builds the new half of a doubling, leaf by leaf and without recursion.
 *
 * <p>A leaf whose index ends in k zero bits is the first of a span of 2^k leaves, and one whose
 * index ends in k one bits is the last of such a span. The integrator writes each momentum straight
 * into slot k of {@code firsts} or {@code lasts}, where it stays until the last check that reads
 * it.
 */
final class Subtree {
  /** An energy error beyond this is a divergence, as in Stan. */
  private static final double LARGEST_ENERGY_ERROR = 1000;

  private final int dimension;
  private final Selection selection;
  private final Point choice;
  private final double[][] firsts;
  private final double[][] lasts;
  private final double[][] sums;
  private int slots;
  private int steps;
  private int gradients;
  private boolean diverged;
  private @Nullable Refinement refinement;

  Subtree(int dimension, int maxDepth, Selection selection) {
    this.dimension = dimension;
    this.selection = selection;
    choice = new Point(new double[dimension], new double[dimension], 0);
    firsts = new double[maxDepth][];
    lasts = new double[maxDepth][];
    sums = new double[maxDepth][];
  }

  /** From now on, a step that loses too much energy is divided. */
  void refineWith(Refinement chosen) {
    refinement = chosen;
  }

  /**
   * Extends an end by 2^depth leaves, and returns false if they diverge or turn among themselves.
   */
  boolean build(
      Leapfrog end, int depth, Metric metric, double step, double energy, RandomGenerator random) {
    reserve(depth);
    selection.startSubtree();
    int size = 1 << depth;
    double[] previous = end.momentum();
    gradients = 0;
    for (int leaf = 0; leaf < size; leaf++) {
      int closed = Integer.numberOfTrailingZeros(leaf + 1);
      double[] momentum =
          closed == 0 ? firsts[Integer.numberOfTrailingZeros(leaf | size)] : lasts[closed];
      Refinement.Result result = Refinement.Result.TAKEN;
      if (refinement == null) {
        end.step(metric, step, previous, momentum);
      } else {
        result = refinement.step(end, metric, step, previous, momentum);
      }
      gradients += refinement == null ? 1 : refinement.gradients();
      double leafEnergy = end.energy();
      steps = leaf + 1;
      diverged = result == Refinement.Result.DIVERGED || leafEnergy - energy > LARGEST_ENERGY_ERROR;
      if (diverged || result == Refinement.Result.IRREVERSIBLE) {
        return false;
      }
      if (selection.offer(energy - leafEnergy, random)) {
        end.copyTo(choice, leafEnergy);
      }
      if (closed > 0 && turns(previous, leaf + 1 + size, closed)) {
        return false;
      }
      previous = momentum;
    }
    return true;
  }

  /** The leaves of the latest build, finished or not. */
  int steps() {
    return steps;
  }

  /** Its leapfrog steps, which are more where a leaf was divided. */
  int gradients() {
    return gradients;
  }

  boolean diverged() {
    return diverged;
  }

  Point choice() {
    return choice;
  }

  double[] first(int depth) {
    return firsts[depth];
  }

  double[] last(int depth) {
    return depth == 0 ? firsts[0] : lasts[depth];
  }

  /** The sum of the momenta, which the caller may overwrite. Not kept for a single leaf. */
  double[] sum(int depth) {
    return sums[depth];
  }

  /**
   * Checks the spans of 2, 4, ... 2^closed leaves that end with the latest leaf.
   *
   * @param next the index of the next leaf, plus the size of the subtree
   */
  private boolean turns(double[] previous, int next, int closed) {
    double[] last = lasts[closed];
    double[] sum = sums[closed];
    if (Termination.leavesTurn(previous, last, sum)) {
      return true;
    }
    for (int level = 1; level < closed; level++) {
      double[] first = firsts[Integer.numberOfTrailingZeros(next - (2 << level))];
      if (Termination.spansTurn(first, lasts[level], sums[level], firsts[level], last, sum)) {
        return true;
      }
    }
    return false;
  }

  private void reserve(int depth) {
    for (; slots <= depth; slots++) {
      firsts[slots] = new double[dimension];
      lasts[slots] = new double[dimension];
      sums[slots] = new double[dimension];
    }
  }
}
