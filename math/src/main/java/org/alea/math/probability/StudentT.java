package org.alea.math.probability;

import static org.alea.math.special.Elementary.LOG_TWO;
import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.log;

import org.alea.math.special.Gamma;

/** The standard Student's t distribution. */
public final class StudentT {
  private StudentT() {}

  /** Returns the log CDF, with the derivatives by z and by the degrees of freedom. */
  public static LogTail logCdf(double z, double degrees) {
    if (Math.abs(z) < 1e-100) {
      double logPeak = GammaRatios.logRisingOverPower(0.5 * degrees, 0.5) - Gamma.LOG_SQRT_TWO_PI;
      return new LogTail(-LOG_TWO, 2 * exp(logPeak), 0, 0);
    }
    double odds = degrees / z / z;
    double logOdds =
        odds > Double.MIN_NORMAL && odds < Double.MAX_VALUE
            ? log(odds)
            : log(degrees) - 2 * log(Math.abs(z));
    LogTail both = IncompleteBeta.tail(logOdds, 0.5 * degrees, 0.5, false);
    return new LogTail(
            both.value() - LOG_TWO,
            -2 * both.byPoint() / z,
            0.5 * both.byFirst() + both.byPoint() / degrees,
            0)
        .complementIf(z > 0);
  }

  /** Returns the log CDF for one degree of freedom: Cauchy's distribution. */
  public static double logCauchyCdf(double z) {
    double smaller = Math.atan2(1, Math.abs(z)) / Math.PI;
    return z < 0 ? log(smaller) : Math.log1p(-smaller);
  }

  /** Returns the derivative of {@link #logCauchyCdf}. */
  public static double logCauchyCdfSlope(double z) {
    return z < -1e100 ? -1 / z : 1 / ((1 + z * z) * Math.atan2(1, -z));
  }
}
