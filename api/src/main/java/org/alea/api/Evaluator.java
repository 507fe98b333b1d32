package org.alea.api;

import java.util.random.RandomGenerator;

/**
 * Evaluates one {@link Model} for one thread at a time. It owns its scratch memory. The caller owns
 * every array passed in: none is kept, and a position is changed only by {@link #unconstrain}.
 *
 * <p>A point that the model rejects has log density negative infinity. A bug in the model, such as
 * an index out of range, throws {@link InputException}.
 */
public interface Evaluator extends AutoCloseable {
  /**
   * The log density, up to a constant, and its gradient. Allocates nothing.
   *
   * @param gradient overwritten; meaningless unless the result is finite
   * @return negative infinity if the point is rejected. Callers treat NaN in the same way
   */
  double logDensityGradient(double[] position, double[] gradient);

  /** The same value as {@link #logDensityGradient}. Override it where that is cheaper. */
  default double logDensity(double[] position) {
    return logDensityGradient(position, new double[position.length]);
  }

  /**
   * Why the latest call failed: a log density or gradient that was not finite, or outputs that were
   * not all written. It may be costly, so ask only for a message that will be shown.
   *
   * @param position the position of that call
   */
  default String rejection(double[] position) {
    return "the log density or its gradient is not finite";
  }

  /**
   * Writes a draw in the order of {@link Model#columns()}: constrained parameters, transformed
   * parameters, and generated quantities. By default the position itself.
   *
   * @return false if the model rejected part of it; those values are then NaN
   */
  default boolean outputs(double[] position, RandomGenerator random, double[] values) {
    System.arraycopy(position, 0, values, 0, position.length);
    return true;
  }

  /**
   * Sets the coordinates of each parameter that {@code values} names, and leaves the others. Names
   * that are not parameters are ignored.
   *
   * @param values on the constrained scale
   * @throws InputException if a value has the wrong shape or breaks its constraint
   */
  default void unconstrain(Data values, double[] position) {
    throw new InputException("this model does not take initial values by name");
  }

  /**
   * Sets a position to the draw whose parameters have these columns. It is the quick way for many
   * draws.
   *
   * @return false if a value breaks its constraint or lies on a bound, or if the model has no such
   *     way; {@link #unconstrain} then serves, or says why not
   */
  default boolean unconstrainColumns(double[] parameters, double[] position) {
    return false;
  }

  /** Releases any threads or other resources. */
  @Override
  default void close() {}
}
