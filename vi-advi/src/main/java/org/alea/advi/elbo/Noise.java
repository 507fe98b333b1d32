package org.alea.advi.elbo;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.advi.family.Dense;
import org.alea.api.Expectation;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.math.special.Gamma;
import org.alea.math.special.Normal;

/** Standard normal noise from the points of an {@link Expectation}. */
public final class Noise {
  private final Expectation.Points points;
  private final int dimension;

  /** Starts a sequence. */
  public Noise(Expectation expectation, int dimension, Options options, RandomGenerator random) {
    this.points = expectation.points(dimension, options, random);
    this.dimension = dimension;
  }

  /** Writes the next draw. */
  public void next(double[] noise) {
    points.next(noise);
    for (int i = 0; i < dimension; i++) {
      noise[i] = Normal.quantile(noise[i]);
    }
  }

  /**
   * Draws that, with their negatives, have the mean and covariance of the noise exactly, so that a
   * Gaussian posterior is fitted with no error. Where they are too few, only the variances match.
   */
  public double[][] matched(int pairs, boolean covariances) {
    double[][] draws = new double[pairs][dimension];
    double[] squares = new double[dimension];
    for (double[] draw : draws) {
      next(draw);
      Arrays.setAll(squares, i -> squares[i] + draw[i] * draw[i] / pairs);
    }
    if (covariances && pairs >= 2 * dimension) {
      whiten(draws);
    } else {
      for (double[] draw : draws) {
        Arrays.setAll(draw, i -> draw[i] / Math.sqrt(squares[i]));
      }
    }
    return draws;
  }

  private void whiten(double[][] draws) {
    int n = dimension;
    double[] moments = new double[n * n];
    for (double[] draw : draws) {
      for (int i = 0; i < n; i++) {
        Dense.addScaled(draw[i] / draws.length, draw, 0, moments, i * n, i + 1);
      }
    }
    double[] factor = Dense.factor(InverseMetric.ofDense(n, moments));
    for (double[] draw : draws) {
      for (int i = 0; i < n; i++) {
        draw[i] = (draw[i] - Dense.dot(factor, i * n, draw, i)) / factor[i * n + i];
      }
    }
  }

  /** The log density of a standard normal draw. */
  public static double logDensity(double[] noise) {
    return -Dense.dot(noise, 0, noise, noise.length) / 2 - noise.length * Gamma.LOG_SQRT_TWO_PI;
  }

  /** Changes the sign of a draw. */
  public static void mirror(double[] noise) {
    for (int i = 0; i < noise.length; i++) {
      noise[i] = -noise[i];
    }
  }
}
