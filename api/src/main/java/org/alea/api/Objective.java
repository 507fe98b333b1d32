package org.alea.api;

import java.util.Arrays;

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

  /**
   * Writes the Hessian times a direction. The host's is exact where the model has a {@link
   * Hessian}; this default takes central differences of the gradient.
   */
  default void hessianProduct(double[] point, double[] direction, double[] product) {
    double speed = Double.MIN_NORMAL;
    for (int i = 0; i < point.length; i++) {
      speed = Math.max(speed, Math.abs(direction[i]) / (1 + Math.abs(point[i])));
    }
    double step = Math.min(1e100, 1e-5 / speed);
    double[] moved = new double[point.length];
    double[] below = new double[point.length];
    Arrays.setAll(moved, i -> point[i] + step * direction[i]);
    double values = value(moved, product);
    Arrays.setAll(moved, i -> point[i] - step * direction[i]);
    double scale = Double.isFinite(values + value(moved, below)) ? 0.5 / step : Double.NaN;
    Arrays.setAll(product, i -> (product[i] - below[i]) * scale);
  }
}
