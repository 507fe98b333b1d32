package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.alea.nuts.metric.Metric;
import org.alea.nuts.trajectory.Point;
import org.alea.nuts.trajectory.Trajectory;

/**
 * Gets a chain out of a minor mode. A good metric makes trajectories short, so they seldom find the
 * way out. In the first half of warm-up, a path with extra energy now and then looks for a place
 * far higher than any that the chain has seen.
 */
final class Scout {
  private static final int FIRST_ITERATION = 50;
  private static final int PERIOD = 10;
  private static final int STEPS = 30;
  private static final double ENERGY = 20;

  /** Spread over more coordinates than this, the extra energy does nothing. */
  private static final int MOST_DIMENSIONS = 50;

  private static final double MARGIN = 5;

  private final int warmup;
  private double highest = Double.NEGATIVE_INFINITY;

  Scout(int warmup) {
    this.warmup = warmup;
  }

  /** Follows a transition, and returns whether it moved the point. */
  boolean moves(
      int done,
      Trajectory trajectory,
      Point point,
      Metric metric,
      double stepSize,
      RandomGenerator random) {
    highest = Math.max(highest, point.logDensity());
    int dimension = point.position().length;
    if (done < FIRST_ITERATION
        || done > warmup / 2
        || done % PERIOD != 0
        || dimension > MOST_DIMENSIONS) {
      return false;
    }
    // A mode this much higher holds nearly all the mass, even if it is e times narrower each way.
    double floor = highest + MARGIN + dimension;
    return trajectory.roll(
        new Trajectory.Roll(ENERGY, stepSize / 2, STEPS, floor), point, metric, random);
  }

  void write(DataOutput out) throws IOException {
    out.writeDouble(highest);
  }

  void read(DataInput in) throws IOException {
    highest = in.readDouble();
  }
}
