package org.alea.sgd;

import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Objective;

/**
 * Steps by noisy gradients, for as long as the caller likes. The average weights iterate t by about
 * t squared, which forgets the start (Shamir and Zhang, 2013).
 */
final class Walk implements Ascent {
  private static final int MOST_REJECTIONS = 50;

  private final Objective objective;
  private final Rule rule;
  private final double rate;
  private final RandomGenerator random;
  private final double[] point;
  private final double[] reported;
  private final double[] lastStep;
  private final double[] step;
  private final boolean average;
  private long iteration;
  private int rejections;

  Walk(
      Objective objective,
      double[] point,
      Rule rule,
      double rate,
      boolean average,
      RandomGenerator random) {
    this.objective = objective;
    this.point = point;
    this.rule = rule;
    this.rate = rate;
    this.average = average;
    this.random = random;
    this.reported = average ? point.clone() : point;
    this.lastStep = new double[point.length];
    this.step = new double[point.length];
  }

  @Override
  public Status step() {
    double sum = objective.estimate(point, random.nextLong(), step);
    for (double slope : step) {
      sum += slope * slope;
    }
    if (!Double.isFinite(sum)) {
      return retreat();
    }
    rejections = 0;
    rule.apply(++iteration, step);
    for (int i = 0; i < point.length; i++) {
      lastStep[i] = rate * step[i];
      point[i] += lastStep[i];
    }
    if (average) {
      double weight = 3.0 / (iteration + 2);
      for (int i = 0; i < point.length; i++) {
        reported[i] += weight * (point[i] - reported[i]);
      }
    }
    return Status.CLIMBING;
  }

  /** Takes back half of what is left of the last step. */
  private Status retreat() {
    for (int i = 0; i < point.length; i++) {
      lastStep[i] /= 2;
      point[i] -= lastStep[i];
    }
    return ++rejections < MOST_REJECTIONS ? Status.CLIMBING : Status.STALLED;
  }

  @Override
  public double[] position() {
    return reported;
  }
}
