package org.alea.api;

/**
 * A member of a {@link VariationalFamily}, and coordinates for the members around it. Immutable.
 *
 * <p>A member is an invertible map from standard normal noise to the model's unconstrained
 * coordinates. An <i>offset</i> of {@link #parameters()} numbers names another member, and zero
 * names this one. Its first {@link #dimension()} numbers shift the location, in units of the
 * spread; the rest change the shape, which an offset of 1 should change by about a factor of e.
 */
public interface Approximation {
  /** The length of the noise, and of a position. */
  int dimension();

  /** The length of an offset. */
  int parameters();

  /**
   * Maps noise to a position, by the member at an offset.
   *
   * @return the log determinant of the position's derivative by the noise
   */
  double transform(double[] offset, double[] noise, double[] position);

  /**
   * Adds the derivative by the offset of f(position) plus the log determinant, at fixed noise.
   *
   * @param slope the gradient of f at the position that {@link #transform} gives
   */
  void addGradient(double[] offset, double[] noise, double[] slope, double[] gradient);

  /**
   * Adds the derivative by the offset of the member's log density, at the fixed position that this
   * noise gives. Its mean is zero, and it cancels much of the noise of {@link #addGradient}
   * (Roeder, Wu and Duvenaud, 2017). A family may leave it out.
   */
  default void addScore(double[] offset, double[] noise, double[] gradient) {}

  /** The member at an offset, with coordinates of its own. */
  Approximation moved(double[] offset);

  /** The mean, or a centre near it. Nobody may change the array. */
  double[] mean();

  /** The covariance, or an estimate of it. */
  InverseMetric covariance();
}
