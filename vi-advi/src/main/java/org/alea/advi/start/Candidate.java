package org.alea.advi.start;

import org.alea.api.InverseMetric;

/**
 * A Gaussian that might serve as a start.
 *
 * @param mean its mean
 * @param covariance its covariance
 * @param elbo a rough estimate, which is negative infinity if the model rejects its draws
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Candidate(double[] mean, InverseMetric covariance, double elbo) {
  /** The largest difference of a coordinate from the mean, in sds. */
  public double distance(double[] point) {
    double[] variances = covariance.diagonal();
    double largest = 0;
    for (int i = 0; i < point.length; i++) {
      largest = Math.max(largest, Math.abs(point[i] - mean[i]) / Math.sqrt(variances[i]));
    }
    return largest;
  }
}
