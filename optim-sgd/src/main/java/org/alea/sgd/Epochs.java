package org.alea.sgd;

import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Objective;

/**
 * Climbs an objective that can be evaluated exactly, by short walks on its estimates. Each walk
 * starts from an anchor, which takes the noise out of the estimates as the maximum nears (Johnson
 * and Zhang, 2013). A walk that ends lower is dropped, and the next takes smaller steps.
 */
final class Epochs implements Ascent {
  /** Starts a walk, with the learning rate multiplied by a factor. */
  @FunctionalInterface
  interface Walker {
    Ascent start(Objective noisy, double[] point, double factor);
  }

  private static final int SHORTEST = 20;
  private static final int LONGEST = 5000;
  private static final double LEAST_FACTOR = 1e-14;

  private final Objective objective;
  private final Walker walker;
  private final double tolerance;
  private final Scales scales;
  private final double[] anchor;
  private final double[] gradient;
  private final double[] trial;
  private final double[] trialGradient;
  private double value;
  private double factor = 1;
  private int epoch;
  private int stepsLeft;
  private Ascent walk;

  Epochs(
      Objective objective,
      double[] point,
      Walker walker,
      double tolerance,
      RandomGenerator random) {
    this.objective = objective;
    this.walker = walker;
    this.tolerance = tolerance;
    anchor = point;
    gradient = new double[point.length];
    trial = new double[point.length];
    trialGradient = new double[point.length];
    value = objective.anchor(anchor, gradient);
    scales = new Scales(objective, point.length, random);
    walk = nextWalk();
  }

  private Ascent nextWalk() {
    // The curvature changes most at first.
    if (epoch < 4 || Integer.bitCount(epoch) == 1 || epoch % 32 == 0) {
      scales.update(anchor, gradient);
    }
    epoch++;
    stepsLeft = Math.min(LONGEST, SHORTEST + epoch * epoch / 2);
    return walker.start(this::scaledEstimate, new double[anchor.length], factor);
  }

  private double scaledEstimate(double[] offset, double[] slope) {
    return scales.estimate(anchor, offset, slope);
  }

  @Override
  public Status step() {
    if (walk.step() == Status.CLIMBING && --stepsLeft > 0) {
      return Status.CLIMBING;
    }
    scales.place(anchor, walk.position(), trial);
    double reached = objective.anchor(trial, trialGradient);
    if (isBetter(reached)) {
      value = reached;
      System.arraycopy(trial, 0, anchor, 0, anchor.length);
      System.arraycopy(trialGradient, 0, gradient, 0, anchor.length);
      factor *= 1.3;
    } else {
      objective.anchor(anchor, gradient);
      factor /= 4;
    }
    if (scales.length(gradient) <= tolerance) {
      return Status.CONVERGED;
    }
    if (factor < LEAST_FACTOR) {
      double distance = scales.length(gradient);
      return distance * distance <= rounding() ? Status.CONVERGED : Status.STALLED;
    }
    walk = nextWalk();
    return Status.CLIMBING;
  }

  /** Where the values differ only by rounding, the gradients decide. */
  private boolean isBetter(double reached) {
    double length = scales.length(trialGradient);
    if (!Double.isFinite(reached) || !Double.isFinite(length)) {
      return false;
    }
    return Math.abs(reached - value) > rounding()
        ? reached > value
        : length < scales.length(gradient);
  }

  private double rounding() {
    return 64 * Math.ulp(value);
  }

  @Override
  public double[] position() {
    return anchor;
  }
}
