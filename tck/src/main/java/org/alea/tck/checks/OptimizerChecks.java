package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.InputException;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;

/** The contract of an {@link Optimizer}. */
public record OptimizerChecks(Optimizer optimizer, Options options) {
  private static final int MOST_STEPS = 200_000;
  private static final double[] MODE = {1, -2};

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check(
            "finds the mode of a correlated normal", () -> finds(Target.correlatedNormal(), MODE)),
        new Check("finds the mode of a skewed density", () -> finds(Target.skewed(), Math.log(2))),
        new Check(
            "backs out of rejected points",
            () -> finds(Target.fenced(Double.NEGATIVE_INFINITY), 0.1)),
        new Check("takes NaN for a rejection", () -> finds(Target.fenced(Double.NaN), 0.1)),
        new Check("climbs through noise", this::noise),
        new Check("steps depend on the seed alone", this::seeds),
        new Check("lets a cancellation pass", () -> passes(new CancellationException())),
        new Check("lets a model's error pass", () -> passes(new InputException("a model's bug"))));
  }

  private Ascent start(Target target) {
    return optimizer.start(
        target.objective(), target.start().clone(), options, new SplittableRandom(1));
  }

  private void finds(Target target, double... mode) {
    Ascent ascent = start(target);
    require(ascent.run(MOST_STEPS) != Ascent.Status.CLIMBING, "it never ends");
    for (int i = 0; i < mode.length; i++) {
      requireNear("coordinate " + (i + 1), mode[i], ascent.position()[i], 0.01);
    }
  }

  private void noise() {
    if (!optimizer.stochastic()) {
      throw new Check.NotApplicable("it is not stochastic");
    }
    RandomGenerator noise = new SplittableRandom(2);
    Objective noisy =
        new Objective() {
          @Override
          public double value(double[] point, double[] gradient) {
            double error = noise.nextGaussian();
            gradient[0] = 2 - point[0] + error;
            return -0.5 * Math.pow(point[0] - 2, 2) + error * point[0];
          }

          @Override
          public boolean noisy() {
            return true;
          }
        };
    Ascent ascent = optimizer.start(noisy, new double[1], options, new SplittableRandom(1));
    ascent.run(20_000);
    requireNear("the maximum", 2, ascent.position()[0], 0.2);
  }

  private void seeds() {
    Ascent alone = start(Target.correlatedNormal());
    alone.run(5);
    double[] expected = alone.position().clone();
    Ascent same = start(Target.correlatedNormal());
    start(Target.skewed()).run(5);
    same.run(5);
    require(Arrays.equals(expected, same.position()), "one seed gave two paths");
  }

  private void passes(RuntimeException failure) {
    Target.correlatedNormal().requirePassedOn(failure, target -> start(target).run(MOST_STEPS));
  }
}
