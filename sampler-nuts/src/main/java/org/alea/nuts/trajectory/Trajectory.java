package org.alea.nuts.trajectory;

import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.nuts.metric.Metric;
import org.alea.nuts.metric.Vectors;

/** Makes transitions, and keeps the statistics of the latest. Nothing carries over between them. */
public final class Trajectory {
  /** Past this error in energy, a roll would fly off to where the model may be slow. */
  private static final double MOST_ROLL_ERROR = 30;

  private final int maxDepth;
  private final Leapfrog forward;
  private final Leapfrog backward;
  private final double[] momentumSum;
  private final Selection selection = new Selection();
  private final Subtree subtree;
  private int depth;
  private final Evaluator evaluator;
  private int leaves;
  private int steps;

  /** Prepares for trees of at most 2^maxDepth points. */
  public Trajectory(Evaluator evaluator, int dimension, int maxDepth) {
    this.evaluator = evaluator;
    this.maxDepth = maxDepth;
    forward = new Leapfrog(evaluator, dimension);
    backward = new Leapfrog(evaluator, dimension);
    momentumSum = new double[dimension];
    subtree = new Subtree(dimension, maxDepth, selection);
  }

  /** From now on, a step that loses too much energy is halved, up to so many times. */
  public void refine(int mostHalvings) {
    subtree.refineWith(new Refinement(evaluator, momentumSum.length, mostHalvings));
  }

  /** Replaces the point by the next draw. */
  public void transition(Point point, Metric metric, double stepSize, RandomGenerator random) {
    double energy = launch(point, metric, random);
    point.setEnergy(energy);
    backward.startLike(forward);
    selection.startTree();
    depth = 0;
    leaves = 0;
    steps = 0;
    boolean turned = false;
    while (depth < maxDepth && !turned) {
      boolean ahead = random.nextBoolean();
      Leapfrog near = ahead ? forward : backward;
      boolean whole =
          subtree.build(near, depth, metric, ahead ? stepSize : -stepSize, energy, random);
      leaves += subtree.steps();
      steps += subtree.gradients();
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

  /**
   * A path that no U-turn ends.
   *
   * @param extraEnergy what is added to the kinetic energy at its start
   * @param floor the log density that it must pass to be of use
   */
  public record Roll(double extraEnergy, double stepSize, int steps, double floor) {}

  /**
   * Moves the point to the highest place on a roll if that is above its floor, and tells whether it
   * was. This does not keep the posterior invariant, so it is for warm-up alone.
   */
  public boolean roll(Roll roll, Point point, Metric metric, RandomGenerator random) {
    double start = launch(point, metric, random) + roll.extraEnergy();
    double[] momentum = forward.momentum();
    double boost = Math.sqrt(1 + 2 * roll.extraEnergy() / Vectors.dot(momentum, momentum));
    for (int i = 0; i < momentum.length; i++) {
      momentum[i] *= boost;
    }
    double best = roll.floor();
    for (int step = 0; step < roll.steps(); step++) {
      double energy = forward.step(metric, roll.stepSize(), momentum, momentum);
      if (Math.abs(energy - start) > MOST_ROLL_ERROR) {
        break;
      }
      if (forward.logDensity() > best) {
        best = forward.logDensity();
        forward.copyTo(point, energy);
      }
    }
    return best > roll.floor();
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
    return leaves == 0 ? 0 : selection.acceptanceSum() / leaves;
  }

  /** Puts the forward end on the point with a fresh momentum, and returns the energy. */
  private double launch(Point point, Metric metric, RandomGenerator random) {
    double[] momentum = forward.momentum();
    for (int i = 0; i < momentum.length; i++) {
      momentum[i] = random.nextGaussian();
    }
    forward.startAt(point, metric, Vectors.dot(momentum, momentum) / 2 - point.logDensity());
    return forward.energy();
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
