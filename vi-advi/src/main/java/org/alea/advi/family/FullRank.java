package org.alea.advi.family;

import org.alea.api.Approximation;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;

/** Gaussians with any covariance. */
public final class FullRank implements VariationalFamily {
  private static final int LARGEST_BY_DEFAULT = 150;
  private static final int LARGEST = 1000;

  /** Creates the plugin. */
  public FullRank() {}

  @Override
  public String name() {
    return "fullrank";
  }

  @Override
  public String description() {
    return "A Gaussian with any correlations; the default up to 150 dimensions, and at most 1,000";
  }

  @Override
  public int rank(int dimension) {
    return dimension <= LARGEST_BY_DEFAULT ? 2 : 0;
  }

  @Override
  public Approximation near(double[] mean, InverseMetric covariance, Options options) {
    if (mean.length > LARGEST) {
      throw new InputException(
          "the family 'fullrank' takes at most %d dimensions, found %d; try --family meanfield"
              .formatted(LARGEST, mean.length));
    }
    return new DenseGaussian(mean, Dense.factor(covariance));
  }
}
