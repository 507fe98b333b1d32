package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import org.alea.api.Distribution;
import org.alea.api.Expectation;
import org.alea.api.Options;

/** The contract of an {@link Expectation}. */
public record ExpectationChecks(Expectation expectation, Options options) {
  private static final int REPEATS = 200;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("fills the open unit cube evenly", this::even),
        new Check("estimates without bias, and knows its error", this::estimates),
        new Check("points depend on the seed alone", this::seeds),
        new Check("lets a cancellation pass", this::cancellation));
  }

  /** The exponential distribution of rate 1. */
  private record Exponential() implements Distribution {
    @Override
    public double logDensity(double outcome) {
      return outcome < 0 ? Double.NEGATIVE_INFINITY : -outcome;
    }

    @Override
    public double cdf(double outcome) {
      return -Math.expm1(-Math.max(0, outcome));
    }

    @Override
    public double quantile(double probability) {
      return -Math.log1p(-probability);
    }
  }

  private double[][] points(int count, int dimension, long seed) {
    Expectation.Points points = expectation.points(dimension, options, new SplittableRandom(seed));
    double[][] all = new double[count][dimension];
    Arrays.stream(all).forEach(points::next);
    return all;
  }

  private void even() {
    int count = 4096;
    for (int dimension : new int[] {1, 2, 40}) {
      int[][] quarters = new int[dimension][4];
      for (double[] point : points(count, dimension, 1)) {
        for (int i = 0; i < dimension; i++) {
          require(point[i] > 0 && point[i] < 1, "a coordinate is " + point[i]);
          quarters[i][(int) (4 * point[i])]++;
        }
      }
      for (int found : Arrays.stream(quarters).flatMapToInt(Arrays::stream).toArray()) {
        requireNear(
            "the points in a quarter of a side",
            count / 4.0,
            found,
            5 * Math.sqrt(count * 3 / 16.0));
      }
    }
  }

  private Expectation.Estimate estimate(ToDoubleFunction<double[]> function, long seed) {
    return expectation.estimate(
        function,
        List.of(new Exponential(), new Exponential()),
        256,
        options,
        new SplittableRandom(seed));
  }

  /** E exp(-x - 2y) = 1/2 * 1/3. */
  private void estimates() {
    double errors = 0;
    double squares = 0;
    double claimed = 0;
    for (int seed = 0; seed < REPEATS; seed++) {
      Expectation.Estimate estimate = estimate(p -> Math.exp(-p[0] - 2 * p[1]), seed);
      double error = estimate.value() - 1.0 / 6;
      errors += error;
      squares += error * error;
      claimed += estimate.standardError() * estimate.standardError();
    }
    requireNear("the mean error", 0, errors / REPEATS, 5 * Math.sqrt(squares) / REPEATS);
    require(squares <= 2.25 * claimed + 1e-24, "its errors are over 1.5 times its standard errors");
  }

  private void seeds() {
    require(Arrays.deepEquals(points(20, 3, 1), points(20, 3, 1)), "one seed gave two sequences");
    require(
        !Arrays.deepEquals(points(20, 3, 1), points(20, 3, 2)), "two seeds gave the same points");
  }

  private void cancellation() {
    RuntimeException failure = new CancellationException();
    Check.requireThrown(
        failure,
        () ->
            estimate(
                _ -> {
                  throw failure;
                },
                1));
  }
}
