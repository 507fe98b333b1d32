package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.alea.api.InverseMetric;
import org.alea.nuts.trajectory.Point;

/** A way to learn the metric from the draws of warm-up. */
public interface MetricLearner {
  /** Keeps the metric that it is given. */
  MetricLearner NONE = new MetricLearner() {};

  /** Returns the metric to start with when none was offered. */
  default InverseMetric first(Point start, InverseMetric unit) {
    return unit;
  }

  /**
   * Takes a draw, and returns the metric for the next: {@code current} itself if it stays.
   *
   * @param done the number of warm-up transitions made, this one included
   * @param steps the leapfrog steps that this one took
   */
  default InverseMetric learn(int done, Point draw, int steps, InverseMetric current) {
    return current;
  }

  /** Returns whether tuning of the step size starts afresh after so many transitions. */
  default boolean restartsStepSize(int done) {
    return false;
  }

  /** Returns whether divergences late in warm-up may shorten the final step size. */
  default boolean reducesStepSize() {
    return false;
  }

  /** Returns whether warm-up looks for a way out of a minor mode. */
  default boolean scouts() {
    return false;
  }

  /** Writes what has been learned. */
  default void write(DataOutput out) throws IOException {}

  /** Reads what {@link #write} wrote into a learner that is new. */
  default void read(DataInput in) throws IOException {}
}
