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

  private final Objective density;
  private final RandomGenerator random;
  private final double[] sd;
  private final double[] signs;
  private final double[] point;
  private final double[] ahead;
  private final double[] behind;
  private final double[] squares;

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
    for (int pass = 1; ; pass++) {
      double elbo = probe(centre);
      boolean finite = Double.isFinite(elbo);
      if (pass == MOST_PASSES || (finite && isSettled())) {
        double[] variances = Arrays.stream(sd).map(s -> s * s).toArray();
        return new Candidate(centre, InverseMetric.ofDiagonal(variances), elbo);
      }
      Arrays.setAll(sd, i -> Math.min(LARGEST, sd[i] * (finite ? correction(i) : 0.3)));
    }
  }

  private double correction(int i) {
    return Math.clamp(Math.pow(squares[i], -0.25), 0.03, 10);
  }

  private boolean isSettled() {
    double sum = 0;
    for (int i = 0; i < sd.length; i++) {
      double change = sd[i] == LARGEST ? 0 : Math.log(correction(i));
      if (change < -1 || change > 2) {
        return false;
      }
      sum += change * change;
    }
    return sum / sd.length < 0.1;
  }

  /** Steps by an sd either way in every coordinate at once, and gives the ELBO of those points. */
  private double probe(double[] centre) {
    Arrays.fill(squares, 0);
    double sum = 0;
    for (int probe = 0; probe < PROBES && Double.isFinite(sum); probe++) {
      Arrays.setAll(signs, _ -> random.nextBoolean() ? 1 : -1);
      Arrays.setAll(point, i -> centre[i] + sd[i] * signs[i]);
      sum += density.value(point, ahead);
      Arrays.setAll(point, i -> centre[i] - sd[i] * signs[i]);
      sum += density.value(point, behind);
      for (int i = 0; i < sd.length; i++) {
        double bend = sd[i] * (ahead[i] - behind[i]) / 2;
        squares[i] += bend * bend / PROBES;
      }
    }
    return sum / (2 * PROBES) + Arrays.stream(sd).map(Math::log).sum() - Noise.logDensity(signs);
  }
}
