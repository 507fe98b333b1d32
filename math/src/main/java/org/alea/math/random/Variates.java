package org.alea.math.random;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.invLogit;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;

import java.util.random.RandomGenerator;

/** Continuous variates. */
public final class Variates {
  private Variates() {}

  /** A uniform number strictly between 0 and 1, whose complement is exact. */
  public static double uniform(RandomGenerator random) {
    return ((random.nextLong() >>> 12) + 0.5) * 0x1p-52;
  }

  /** A gamma variate of rate 1 (Marsaglia and Tsang 2000). */
  public static double gamma(RandomGenerator random, double shape) {
    if (shape < 1) {
      return exp(logGamma(random, shape));
    }
    double d = shape - 1.0 / 3;
    double c = 1 / (3 * Math.sqrt(d));
    while (true) {
      double z = random.nextGaussian();
      double step = c * z;
      if (step <= -1) {
        continue;
      }
      double growth = step * (3 + step * (3 + step));
      double u = uniform(random);
      if (u < 1 - 0.0331 * (z * z) * (z * z)
          || log(u) < 0.5 * z * z + d * (3 * log1p(step) - growth)) {
        return d * ((1 + step) * (1 + step) * (1 + step));
      }
    }
  }

  /** The logarithm of a gamma variate, which does not underflow for a tiny shape. */
  public static double logGamma(RandomGenerator random, double shape) {
    return shape < 1
        ? log(gamma(random, shape + 1)) + log(uniform(random)) / shape
        : log(gamma(random, shape));
  }

  /** The log odds of a beta variate. */
  public static double betaLogOdds(RandomGenerator random, double a, double b) {
    return logGamma(random, a) - logGamma(random, b);
  }

  /** A beta variate. */
  public static double beta(RandomGenerator random, double a, double b) {
    if (a < 1 || b < 1) {
      return invLogit(betaLogOdds(random, a, b));
    }
    double first = gamma(random, a);
    return first / (first + gamma(random, b));
  }

  /**
   * A von Mises angle about 0, between -pi and pi: Best and Fisher's 1979 rejection from a wrapped
   * Cauchy, written in half angles so that it holds for any concentration.
   */
  public static double vonMises(RandomGenerator random, double kappa) {
    // With r = (1 + rho^2) / (2 rho) for their rho, this is kappa (r - 1).
    double floor = 0.5 + 0.25 / (kappa + Math.hypot(0.5, kappa));
    double narrowing = Math.sqrt(floor / (floor + 2 * kappa));
    while (true) {
      double half = Math.atan(narrowing * Math.tan(Math.PI * (uniform(random) - 0.5)));
      double sine = Math.sin(half);
      double c = floor + 2 * kappa * sine * sine;
      if (log(c / uniform(random)) + 1 >= c) {
        return 2 * half;
      }
    }
  }
}
