package org.alea.spark;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.alea.api.Evaluator;

/** A weighted sum of log densities over the same parameters, for one thread at a time. */
final class WeightedSum implements Evaluator {
  /**
   * One of the densities.
   *
   * @param opener given whether to include the Jacobian
   */
  record Part(double weight, Function<Boolean, Evaluator> opener) {}

  private final List<Part> parts;
  private final List<Evaluator> evaluators;
  private final double[] slope;
  private int failed;

  WeightedSum(List<Part> parts, int dimension, boolean jacobian) {
    this.parts = parts;
    evaluators = parts.stream().map(part -> part.opener().apply(jacobian)).toList();
    slope = new double[dimension];
  }

  @Override
  public double logDensityGradient(double[] position, double[] gradient) {
    Arrays.fill(gradient, 0);
    double total = 0;
    failed = 0;
    for (int k = 0; k < parts.size(); k++) {
      double weight = parts.get(k).weight();
      double value = evaluators.get(k).logDensityGradient(position, slope);
      if (!Double.isFinite(value)) {
        // A negative weight must not turn a rejection into an infinite density.
        failed = k;
        return value;
      }
      total += weight * value;
      for (int i = 0; i < slope.length; i++) {
        gradient[i] += weight * slope[i];
        failed = Double.isFinite(slope[i]) ? failed : k;
      }
    }
    return total;
  }

  @Override
  public String rejection(double[] position) {
    return evaluators.get(failed).rejection(position);
  }

  @Override
  public void close() {
    evaluators.forEach(Evaluator::close);
  }
}
