package org.alea.nuts.adaptation;

import java.util.random.RandomGenerator;
import org.alea.api.InferenceException;
import org.alea.nuts.metric.Metric;
import org.alea.nuts.trajectory.Point;
import org.alea.nuts.trajectory.Trajectory;

/** A first step size: doubled or halved until the acceptance of a single step crosses 0.8. */
final class StepSizeSearch {
  private static final double TOLERATED_ERROR = -Math.log(0.8);
  private static final double LARGEST = 1e100;
  private static final double SMALLEST = 1e-200;

  private StepSizeSearch() {}

  static double from(
      double guess, Trajectory trajectory, Point point, Metric metric, RandomGenerator random) {
    double stepSize = guess;
    boolean grow = trajectory.probe(point, metric, stepSize, random) < TOLERATED_ERROR;
    while ((trajectory.probe(point, metric, stepSize, random) < TOLERATED_ERROR) == grow) {
      stepSize *= grow ? 2 : 0.5;
      if (grow && stepSize > LARGEST) {
        throw new InferenceException(
            "the posterior is improper: its density does not fall, however far the sampler steps."
                + " Give every parameter a prior or bounds.");
      }
      if (!grow && stepSize < SMALLEST) {
        throw new InferenceException(
            "no step size is small enough: the log density is not continuous, or not finite,"
                + " around the current point. Declare every constraint, or try another --init.");
      }
    }
    return stepSize;
  }
}
