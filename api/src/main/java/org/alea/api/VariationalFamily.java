package org.alea.api;

/**
 * The distributions among which a variational algorithm looks for the best {@link Approximation}.
 */
public interface VariationalFamily extends Plugin {
  @Override
  default String kind() {
    return "family";
  }

  /**
   * The member to start from, given a guess of the posterior. It may keep the arrays.
   *
   * @throws InputException if the family can't hold this many dimensions
   */
  Approximation near(double[] mean, InverseMetric covariance, Options options);

  /** Where the user names no family, the highest rank is chosen. The usual choices have 1 or 2. */
  default int rank(int dimension) {
    return 0;
  }
}
