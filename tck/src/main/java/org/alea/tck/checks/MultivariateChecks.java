package org.alea.tck.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import org.alea.api.MultivariateKernel;

/**
 * The contract of a {@link MultivariateKernel}.
 *
 * @param points gives sets of a valid outcome and parameters
 */
public record MultivariateChecks(
    MultivariateKernel kernel, Supplier<List<List<DataValue>>> points) {
  private static final int DRAWS = 20_000;

  /** Every clause. */
  public List<Check> all() {
    List<Check> checks =
        new ArrayList<>(new FunctionChecks(FunctionChecks.of(kernel), points).all());
    checks.add(new Check("draws from its density", this::draws));
    return checks;
  }

  /** The mean of p(y | other parameters) / p(y | these) is 1, if both densities add up to one. */
  private void draws() {
    List<List<DataValue>> all = points.get();
    if (!kernel.canSample() || all.size() < 2) {
      throw new Check.NotApplicable("it needs a generator, and two sets of arguments");
    }
    double[][] own = all.getFirst().stream().map(it -> it.reals().clone()).toArray(double[][]::new);
    int[][] sizes = all.getFirst().stream().map(DataValue::dims).toArray(int[][]::new);
    double[][] near = own.clone();
    for (int i = 1; i < own.length; i++) {
      double[] far = all.get(1).get(i).reals();
      double[] from = own[i];
      if (!kernel.arguments().get(i).isInteger() && far.length == from.length) {
        near[i] =
            IntStream.range(0, far.length).mapToDouble(k -> 0.9 * from[k] + 0.1 * far[k]).toArray();
      }
    }
    RandomGenerator random = new SplittableRandom(1);
    double[] ratios = new double[DRAWS];
    for (int draw = 0; draw < DRAWS; draw++) {
      kernel.sample(
          Arrays.copyOfRange(own, 1, own.length),
          Arrays.copyOfRange(sizes, 1, own.length),
          random,
          own[0]);
      ratios[draw] = Math.exp(logDensity(near, sizes) - logDensity(own, sizes));
    }
    double mean = Arrays.stream(ratios).sum() / DRAWS;
    double error = Math.sqrt(Arrays.stream(ratios).map(r -> (r - mean) * (r - mean)).sum()) / DRAWS;
    Check.requireNear("the mean ratio of two densities", 1, mean, 5 * error + 1e-9);
  }

  private double logDensity(double[][] arguments, int[][] sizes) {
    double[][] partials =
        Arrays.stream(arguments).map(it -> new double[it.length]).toArray(double[][]::new);
    return kernel.logDensity(arguments, sizes, partials);
  }
}
