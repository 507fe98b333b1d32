package org.alea.api;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A distribution whose outcome or parameters are containers. Stan programs call it as they do a
 * {@link DistributionKernel}, and also with an array of outcomes. Arguments come as they do to a
 * {@link FunctionKernel}, the outcome first, and an {@link IllegalArgumentException} rejects.
 */
public interface MultivariateKernel extends Plugin {
  @Override
  default String kind() {
    return "distribution";
  }

  /** The kernel that a run uses, as for {@link DistributionKernel#configured}. */
  default MultivariateKernel configured(Options options) {
    return this;
  }

  /** The outcome's type (integers make it an {@code _lpmf}), then each parameter's. */
  List<Shape> arguments();

  /**
   * The log density with its constants; negative infinity outside the support.
   *
   * @param partials zeros, shaped as the arguments are; it receives the derivative by each real
   */
  double logDensity(double[][] arguments, int[][] sizes, double[][] partials);

  /** Whether {@link #sample} works, so that {@code name_rng} exists. */
  default boolean canSample() {
    return false;
  }

  /** An outcome's sizes: by default those of the first parameter that has as many. */
  default int[] outcomeSizes(int[][] parameterSizes) {
    return Arrays.stream(parameterSizes)
        .filter(each -> each.length == arguments().getFirst().rank())
        .findFirst()
        .orElse(new int[0]);
  }

  /** Draws an outcome, given the arguments after it. */
  default void sample(
      double[][] parameters, int[][] sizes, RandomGenerator random, double[] outcome) {
    throw new InputException("the distribution '" + name() + "' has no generator");
  }
}
