package org.alea.advi.start;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.advi.elbo.Noise;
import org.alea.api.InverseMetric;
import org.alea.api.Objective;

/**
 * Finds for each coordinate a step over which the gradient changes by about its inverse. The steps
 * are whole sds and not small differences, so kinks and flat spots have a scale too.
 */
final class Scales {
  private static final int MOST_PASSES = 30;
  private static final int PROBES = 4;
  private static final double LARGEST = 1e12;

  /** Among so many coordinates, the noise of the probes always leaves a few unsettled. */
  private static final int MANY = 400;

  private final Objective density;
  private final RandomGenerator random;
  private final double[] sd;
  private final double[] signs;
  private final double[] point;
  private final double[] ahead;
  private final double[] behind;
  private final double[] squares;

  /** The mean square of the logarithms of the latest corrections. */
  private double unrest;

  /** Whether that has stopped falling, so that only steps that are too long are still changed. */
  private boolean narrowing;

  Scales(Objective density, int dimension, RandomGenerator random) {
    this.density = density;
    this.random = random;
    sd = new double[dimension];
    signs = new double[dimension];
    point = new double[dimension];
    ahead = new double[dimension];
    behind = new double[dimension];
    squares = new double[dimension];
    Arrays.fill(sd, 0.1);
  }

  /** The independent Gaussian around a point. The search goes on from the last one's scales. */
  Candidate around(double[] centre) {
    unrest = Double.POSITIVE_INFINITY;
    narrowing = false;
    for (int pass = 1; ; pass++) {
      double elbo = probe(centre);
      boolean finite = Double.isFinite(elbo);
      if (pass == MOST_PASSES || (finite && isSettled())) {
        double[] variances = Arrays.stream(sd).map(s -> s * s).toArray();
        return new Candidate(centre, InverseMetric.ofDiagonal(variances), elbo);
      }
      for (int i = 0; i < sd.length; i++) {
        double factor = finite ? correction(i) : 0.3;
        sd[i] = Math.min(LARGEST, sd[i] * (narrowing && factor > 0.3 ? 1 : factor));
      }
    }
  }

  private double correction(int i) {
    return Math.clamp(1 / Math.sqrt(Math.sqrt(squares[i])), 0.03, 10);
  }

  private boolean isSettled() {
    double sum = 0;
    double least = 0;
    for (int i = 0; i < sd.length; i++) {
      double change = sd[i] == LARGEST ? 0 : Math.log(correction(i));
      if (sd.length < MANY && (change < -1 || change > 2)) {
        return false;
      }
      sum += change * change;
      least = Math.min(least, change);
    }
    double before = unrest;
    unrest = sum / sd.length;
    narrowing |= sd.length >= MANY && (unrest < 0.1 || (unrest < 1 && unrest > 0.8 * before));
    return narrowing ? least > -1.5 : unrest < 0.1;
  }

  private double valueAt(double[] centre, double side, double[] gradient) {
    for (int i = 0; i < point.length; i++) {
      point[i] = centre[i] + side * sd[i] * signs[i];
    }
    return density.value(point, gradient);
  }

  /** Steps by an sd either way in every coordinate at once, and gives the ELBO of those points. */
  private double probe(double[] centre) {
    Arrays.fill(squares, 0);
    double sum = 0;
    for (int probe = 0; probe < PROBES && Double.isFinite(sum); probe++) {
      for (int i = 0; i < signs.length; i++) {
        signs[i] = (random.nextInt() >>> 31) * 2 - 1;
      }
      sum += valueAt(centre, 1, ahead) + valueAt(centre, -1, behind);
      for (int i = 0; i < sd.length; i++) {
        double bend = sd[i] * (ahead[i] - behind[i]) / 2;
        squares[i] += bend * bend / PROBES;
      }
    }
    return sum / (2 * PROBES) + Arrays.stream(sd).map(Math::log).sum() - Noise.logDensity(signs);
  }
}
