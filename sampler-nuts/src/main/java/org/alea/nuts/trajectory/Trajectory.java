package org.alea.nuts.trajectory;

import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.nuts.metric.Metric;
import org.alea.nuts.metric.Vectors;

/** Makes transitions, and keeps the statistics of the latest. Nothing carries over between them. */
public final class Trajectory {
  private final int maxDepth;
  private final Leapfrog forward;
  private final Leapfrog backward;
  private final double[] momentumSum;
  private final Selection selection = new Selection();
  private final Subtree subtree;
  private int depth;
  private int steps;

  /** Prepares for trees of at most 2^maxDepth points. */
  public Trajectory(Evaluator evaluator, int dimension, int maxDepth) {
    this.maxDepth = maxDepth;
    forward = new Leapfrog(evaluator, dimension);
    backward = new Leapfrog(evaluator, dimension);
    momentumSum = new double[dimension];
    subtree = new Subtree(dimension, maxDepth, selection);
  }

  /** Replaces the point by the next draw. */
  public void transition(Point point, Metric metric, double stepSize, RandomGenerator random) {
    double energy = launch(point, metric, random);
    point.setEnergy(energy);
    backward.startLike(forward);
    selection.startTree();
    depth = 0;
    steps = 0;
    boolean turned = false;
    while (depth < maxDepth && !turned) {
      boolean ahead = random.nextBoolean();
      Leapfrog near = ahead ? forward : backward;
      boolean whole =
          subtree.build(near, depth, metric, ahead ? stepSize : -stepSize, energy, random);
      steps += subtree.steps();
      if (!whole) {
        return;
      }
      if (selection.join(random)) {
        point.take(subtree.choice());
      }
      turned = joinTurns(near.momentum(), (ahead ? backward : forward).momentum());
      depth++;
    }
  }

  /** Returns the energy error of one step from the point, with a fresh momentum; never NaN. */
  public double probe(Point point, Metric metric, double stepSize, RandomGenerator random) {
    double energy = launch(point, metric, random);
    return forward.step(metric, stepSize, forward.momentum(), backward.momentum()) - energy;
  }

  /** Returns the number of doublings that were completed. */
  public int depth() {
    return depth;
  }

  /** Returns the number of leapfrog steps. */
  public int steps() {
    return steps;
  }

  /** Returns whether the trajectory ended in a divergence. */
  public boolean diverged() {
    return subtree.diverged();
  }

  /** Returns the mean acceptance probability of the steps, where a divergent one counts as 0. */
  public double acceptance() {
    return steps == 0 ? 0 : selection.acceptanceSum() / steps;
  }

  /** Puts the forward end on the point with a fresh momentum, and returns the energy. */
  private double launch(Point point, Metric metric, RandomGenerator random) {
    double[] momentum = forward.momentum();
    for (int i = 0; i < momentum.length; i++) {
      momentum[i] = random.nextGaussian();
    }
    forward.startAt(point, metric);
    return Vectors.dot(momentum, momentum) / 2 - point.logDensity();
  }

  /** Checks the tree joined with its new subtree, whose last momentum becomes the near end's. */
  private boolean joinTurns(double[] near, double[] far) {
    double[] last = subtree.last(depth);
    boolean turns;
    if (depth == 0) {
      turns = Termination.leavesTurn(near, last, momentumSum);
    } else {
      // The criterion reads the same in reverse, which leaves the joint sum in the tree's array.
      turns =
          Termination.spansTurn(
              last, subtree.first(depth), subtree.sum(depth), near, far, momentumSum);
    }
    System.arraycopy(last, 0, near, 0, near.length);
    return turns;
  }
}
