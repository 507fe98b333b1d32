package org.alea.math.probability;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.expm1;
import static org.alea.math.special.Elementary.invLogit;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1pExp;
import static org.alea.math.special.Elementary.logSumExp;

/** The von Mises distribution, through its kernel exp(-kappa v), where v = 1 - cos(y - mu). */
public final class VonMises {
  private static final double ASYMPTOTIC = 25;

  private VonMises() {}

  /** The logarithm of the kernel's integral over an arc, and the mean of v there. */
  private record Arc(double logMass, double meanVersine) {
    Arc join(Arc other) {
      if (logMass == Double.NEGATIVE_INFINITY) {
        return other;
      }
      double lead = logMass - other.logMass;
      return new Arc(
          logSumExp(logMass, other.logMass),
          invLogit(lead) * meanVersine + invLogit(-lead) * other.meanVersine);
    }
  }

  /** Returns 1 - cos(angle). */
  public static double versine(double angle) {
    double sine = Math.sin(0.5 * angle);
    return 2 * sine * sine;
  }

  /** Returns log(I0(kappa)) - kappa, or else its derivative. */
  public static double logScaledBessel(double kappa, boolean derivative) {
    boolean small = kappa < ASYMPTOTIC;
    double term = 1;
    double sum = 1;
    double weighted = 0;
    for (int k = 1; term > 0x1p-60 * sum; k++) {
      term *= small ? 0.25 * kappa * kappa / (k * k) : (k - 0.5) * (k - 0.5) / (2 * k * kappa);
      sum += term;
      weighted += k * term;
    }
    if (derivative) {
      return kappa == 0
          ? -1
          : small ? 2 * weighted / (kappa * sum) - 1 : -(0.5 + weighted / sum) / kappa;
    }
    return log(sum) - (small ? kappa : 0.5 * log(2 * Math.PI * kappa));
  }

  /**
   * Returns the logarithm of the mass from y to pi, with the derivatives by y, by mu and by kappa.
   */
  public static LogTail logCcdf(double y, double mu, double kappa) {
    if (!(Math.abs(y) <= Math.PI && Double.isFinite(mu) && kappa >= 0 && Double.isFinite(kappa))) {
      return LogTail.UNDEFINED;
    }
    if (Math.abs(y) == Math.PI) {
      return LogTail.IMPOSSIBLE.complementIf(y < 0);
    }
    double centre = Math.abs(mu) <= Math.PI ? mu : Math.atan2(Math.sin(mu), Math.cos(mu));
    Arc wanted = arc(y - centre, Math.PI - y, kappa);
    Arc rest = arc(centre - y, Math.PI + y, kappa);
    double restShare = invLogit(rest.logMass - wanted.logMass);
    double atPoint = exp(-kappa * versine(y - centre) - wanted.logMass);
    double atCut = exp(-kappa * versine(Math.PI - centre) - wanted.logMass);
    // The cut's kernel over the point's, without the cancellation of two nearly equal cosines.
    double logRatio = -2 * kappa * Math.cos(0.5 * y - centre) * Math.cos(0.5 * y);
    return new LogTail(
        -log1pExp(rest.logMass - wanted.logMass),
        -atPoint,
        Math.abs(logRatio) < 1 ? -atPoint * expm1(logRatio) : atPoint - atCut,
        restShare * (rest.meanVersine - wanted.meanVersine));
  }

  /** Cuts an arc at the kernel's peaks and troughs, which lie at the multiples of pi. */
  private static Arc arc(double from, double length, double kappa) {
    Arc total = new Arc(Double.NEGATIVE_INFINITY, 0);
    double done = 0;
    for (int half = (int) Math.floor(from / Math.PI); done < length; half++) {
      double until = Math.min(length, (half + 1) * Math.PI - from);
      if (until > done) {
        boolean falling = half % 2 == 0;
        double top = falling ? from + done - half * Math.PI : (half + 1) * Math.PI - from - until;
        total = total.join(descent(Math.max(top, 0), until - done, kappa));
        done = until;
      }
    }
    return total;
  }

  /** An arc that starts at the angle {@code top} from a peak, and leads away from it. */
  private static Arc descent(double top, double length, double kappa) {
    FallingIntegral integral =
        new FallingIntegral(
            s -> -2 * kappa * Math.sin(top + 0.5 * s) * Math.sin(0.5 * s),
            1 / (1 + Math.sqrt(kappa) + kappa * Math.abs(Math.sin(top))),
            length);
    return new Arc(
        log(integral.value()) - kappa * versine(top), integral.mean(s -> versine(top + s)));
  }
}
