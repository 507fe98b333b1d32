package org.alea.lbfgs;

import org.alea.api.Ascent;
import org.alea.api.Objective;

/** L-BFGS, and where that stalls, as it does at a kink, BFGS from there. */
final class KinkedAscent implements Ascent {
  private static final int MOST_DIMENSIONS = 500;
  private static final int STEPS_PER_COORDINATE = 100;

  private final Objective objective;
  private final double tolerance;
  private Ascent ascent;
  private int stepsLeft;

  KinkedAscent(Objective objective, double[] point, int history, double tolerance) {
    this.objective = objective;
    this.tolerance = tolerance;
    ascent = new LbfgsAscent(objective, point, history, tolerance);
  }

  @Override
  public Status step() {
    Status status = ascent.step();
    if (ascent instanceof BfgsAscent) {
      return status == Status.CLIMBING && --stepsLeft == 0 ? Status.STALLED : status;
    }
    if (status != Status.STALLED || position().length > MOST_DIMENSIONS) {
      return status;
    }
    // From the kink itself no direction need rise, so the second climb starts a little off it.
    double[] point = position().clone();
    for (int i = 0; i < point.length; i++) {
      point[i] += 1e-6 * Math.sin(i + 1) * Math.max(1, Math.abs(point[i]));
    }
    if (!Double.isFinite(objective.value(point, new double[point.length]))) {
      return status;
    }
    stepsLeft = STEPS_PER_COORDINATE * (point.length + 1);
    ascent = new BfgsAscent(objective, point, tolerance);
    return Status.CLIMBING;
  }

  @Override
  public double[] position() {
    return ascent.position();
  }
}
