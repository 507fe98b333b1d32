package org.alea.expect;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.alea.api.Distribution;
import org.alea.api.Expectation;
import org.alea.api.InputException;
import org.alea.api.Options;

/** Independent points. The error falls as one over the root of their number. */
public final class MonteCarlo implements Expectation {
  /** Creates the plugin. */
  public MonteCarlo() {}

  @Override
  public String name() {
    return "mc";
  }

  @Override
  public String description() {
    return "Monte Carlo: independent random points";
  }

  /** Uniform, and never 0 or 1. */
  static double uniform(RandomGenerator random) {
    return ((random.nextLong() >>> 12) + 0.5) * 0x1p-52;
  }

  @Override
  public Points points(int dimension, Options options, RandomGenerator random) {
    return point -> {
      for (int i = 0; i < dimension; i++) {
        point[i] = uniform(random);
      }
    };
  }

  /** Every point is independent, so all of them go into the standard error. */
  @Override
  public Estimate estimate(
      ToDoubleFunction<double[]> function,
      List<? extends Distribution> variables,
      int count,
      Options options,
      RandomGenerator random) {
    if (count < 2) {
      throw new InputException("an expectation needs at least 2 points, found " + count);
    }
    double[] point = new double[variables.size()];
    double mean = 0;
    double squares = 0;
    for (int n = 0; n < count; n++) {
      Arrays.setAll(point, i -> variables.get(i).sample(random));
      double value = function.applyAsDouble(point);
      double deviation = value - mean;
      mean += deviation / (n + 1);
      squares += deviation * (value - mean);
    }
    return new Estimate(mean, Math.sqrt(squares / (count - 1) / count));
  }
}
