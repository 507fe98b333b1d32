package org.alea.api;

/**
 * A capability of a {@link Model}: products of its log density's Hessian with a vector, on the
 * unconstrained scale. A hand-written model offers it by implementing this interface too.
 */
public interface Hessian {
  /** Computes products for one thread at a time, under the rules of {@link Evaluator}. */
  interface ProductEvaluator extends AutoCloseable {
    /**
     * The log density, its gradient, and the Hessian times a direction. Allocates nothing.
     *
     * @param direction need not have norm 1, and may be zero; not changed
     * @param gradient overwritten; meaningless unless the result is finite
     * @param product overwritten with the derivative of the gradient along the direction;
     *     meaningless unless the result is finite
     * @return the log density; negative infinity if the point is rejected
     */
    double multiply(double[] position, double[] direction, double[] gradient, double[] product);

    /** Releases any threads or other resources. */
    @Override
    default void close() {}
  }

  /**
   * Opens an evaluator for one thread at a time.
   *
   * @param jacobian whether the density includes the log Jacobian of the constraining transforms
   */
  ProductEvaluator openProducts(boolean jacobian);
}
