package org.alea.advi.family;

import java.util.Arrays;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;

/** Independent Gaussians. */
public final class MeanField implements VariationalFamily {
  /** Creates the plugin. */
  public MeanField() {}

  @Override
  public String name() {
    return "meanfield";
  }

  @Override
  public String description() {
    return "Independent Gaussians: any dimension, but too narrow where parameters are correlated";
  }

  @Override
  public int rank(int dimension) {
    return 1;
  }

  /** The best member for a Gaussian has its conditional variances, and not its marginal ones. */
  @Override
  public Approximation near(double[] mean, InverseMetric covariance, Options options) {
    int n = mean.length;
    double[] variances = covariance.diagonal();
    if (covariance.form() == InverseMetric.Form.DENSE) {
      double[] precision = Dense.inverse(Dense.factor(covariance), n);
      Arrays.setAll(variances, i -> 1 / precision[i * n + i]);
    }
    return new DiagonalGaussian(mean, Arrays.stream(variances).map(Math::sqrt).toArray());
  }
}
