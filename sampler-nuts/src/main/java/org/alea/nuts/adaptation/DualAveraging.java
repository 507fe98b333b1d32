package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Tunes the step size to a mean acceptance (Hoffman and Gelman 2014, 3.2.1), with Stan's constants.
 */
final class DualAveraging {
  private static final double SHRINKAGE = 0.05;
  private static final double DELAY = 10;
  private static final double FORGETTING = 0.75;

  /** Keeps the step size positive and finite however long the acceptance stays at 0 or 1. */
  private static final double LOG_LIMIT = 300;

  private final double target;
  private double anchor;
  private double meanShortfall;
  private double logAverage;
  private int count;

  DualAveraging(double target) {
    this.target = target;
  }

  void restart(double stepSize) {
    anchor = Math.log(10 * stepSize);
    logAverage = Math.log(stepSize);
    meanShortfall = 0;
    count = 0;
  }

  /** Returns the step size to try next. */
  double update(double acceptance) {
    count++;
    meanShortfall += (target - acceptance - meanShortfall) / (count + DELAY);
    double logStep = anchor - meanShortfall * Math.sqrt(count) / SHRINKAGE;
    logStep = Math.clamp(logStep, -LOG_LIMIT, LOG_LIMIT);
    logAverage += (logStep - logAverage) * Math.exp(-FORGETTING * Math.log(count));
    return Math.exp(logStep);
  }

  /** Returns the step size to settle on. */
  double average() {
    return Math.exp(logAverage);
  }

  /** Whether the average has forgotten the wide swings that follow a restart. */
  boolean isSteady() {
    return count >= 2 * DELAY;
  }

  void write(DataOutput out) throws IOException {
    out.writeDouble(anchor);
    out.writeDouble(meanShortfall);
    out.writeDouble(logAverage);
    out.writeInt(count);
  }

  void read(DataInput in) throws IOException {
    anchor = in.readDouble();
    meanShortfall = in.readDouble();
    logAverage = in.readDouble();
    count = in.readInt();
  }
}
