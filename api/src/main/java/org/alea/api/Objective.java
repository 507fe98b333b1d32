package org.alea.api;

/**
 * A function to maximize, with its gradient, for one thread at a time. The caller owns the arrays.
 * A value that is not finite rejects the point. Let whatever it throws pass: that is how a run is
 * cancelled.
 */
@FunctionalInterface
public interface Objective {
  /**
   * The value, which is exact unless the objective is {@link #noisy()}.
   *
   * @param gradient overwritten; meaningless unless the result is finite
   */
  double value(double[] point, double[] gradient);

  /**
   * Whether each call of {@link #value} gives only a fresh unbiased estimate. The caller of the
   * optimizer then keeps the curvature near 1, and decides when to stop.
   */
  default boolean noisy() {
    return false;
  }

  /**
   * An unbiased estimate of {@link #value} that may be far cheaper, such as one from a minibatch.
   *
   * @param batch any number; the same number gives the same batch, and others independent ones
   */
  default double estimate(double[] point, long batch, double[] gradient) {
    return value(point, gradient);
  }

  /** The same as {@link #value}, and makes later estimates the more exact the nearer this point. */
  default double anchor(double[] point, double[] gradient) {
    return value(point, gradient);
  }
}
