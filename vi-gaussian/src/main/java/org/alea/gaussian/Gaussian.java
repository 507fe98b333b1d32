package org.alea.gaussian;

import org.alea.api.InverseMetric;

/** A normal distribution as an affine map of standard noise. */
sealed interface Gaussian permits PrecisionGaussian, PathGaussian {
  /** Nobody may change the array. */
  double[] mean();

  /** The log determinant of the map. */
  double logScale();

  void transform(double[] noise, double[] position);

  /** The squared length of the noise that gives a position. */
  double squaredDistance(double[] position);

  InverseMetric covariance();

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
