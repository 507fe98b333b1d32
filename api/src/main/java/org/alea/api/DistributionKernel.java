package org.alea.api;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A univariate distribution as a numeric kernel. Stan programs call it by {@link #name()}, as
 * {@code y ~ name(a, b)} or {@code name_lpdf(y | a, b)}, and the compiler vectorizes and aggregates
 * it like a built-in one. Its methods are pure, and are called from many threads.
 *
 * <p>An {@code arguments} array holds the outcome and then the parameters, integers included.
 */
public interface DistributionKernel extends Plugin {
  /** The type of one argument. */
  enum Argument {
    /** An integer, which has no partial derivative. */
    INT,
    /** A real. */
    REAL
  }

  @Override
  default String kind() {
    return "distribution";
  }

  /**
   * The kernel that a run uses, given the values of its {@link #options()}. One that declares any
   * returns a copy that holds them, with the same name and arguments.
   */
  default DistributionKernel configured(Options options) {
    return this;
  }

  /** The outcome's type ({@code INT} makes it an {@code _lpmf}), then each parameter's. */
  List<Argument> arguments();

  /**
   * The log density with its constants, and its partial derivatives.
   *
   * @param partials receives the derivative by each real argument, at that argument's index
   * @return negative infinity outside the support; NaN for invalid parameters, which rejects
   */
  double logDensity(double[] arguments, double[] partials);

  /** Why {@link #logDensity} gave NaN here, such as {@code the scale must be positive}. */
  default Optional<String> violation(double[] arguments) {
    return Optional.empty();
  }

  /** Whether {@link #logTail} works, so that the CDFs exist and the distribution can be cut. */
  default boolean hasCdf() {
    return false;
  }

  /**
   * The log probability of an outcome up to the given one, or else above it.
   *
   * @param partials as for {@link #logDensity}
   * @return NaN for invalid parameters
   */
  default double logTail(double[] arguments, boolean upper, double[] partials) {
    throw new InputException("the distribution '" + name() + "' has no CDF");
  }

  /** Whether {@link #sample} works, so that {@code name_rng} exists. */
  default boolean canSample() {
    return false;
  }

  /**
   * Draws an outcome.
   *
   * @param parameters the arguments after the outcome
   * @return NaN for invalid parameters
   */
  default double sample(double[] parameters, RandomGenerator random) {
    throw new InputException("the distribution '" + name() + "' has no generator");
  }
}
