package org.alea.math.probability;

import static org.alea.math.probability.MillsRatio.logRatio;
import static org.alea.math.special.Elementary.LOG_TWO;
import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;

import org.alea.math.special.Erf;
import org.alea.math.special.Gamma;
import org.alea.math.special.Normal;

/**
 * The standard skew normal distribution, with density f(z) = 2 phi(z) Phi(shape z). Every tail is
 * reduced to the thin one, and none to a difference of Phi and Owen's T, which cancels.
 */
public final class SkewNormal {
  private SkewNormal() {}

  /** Returns the log CDF F, with the derivatives by z and by the shape. */
  public static LogTail logCdf(double z, double shape) {
    if (Double.isNaN(z) || !Double.isFinite(shape)) {
      return LogTail.UNDEFINED;
    }
    if (Double.isInfinite(z * z)) {
      return LogTail.IMPOSSIBLE.complementIf(z > 0);
    }
    if (z <= 0) {
      return shape >= 0 ? thinTail(z, shape) : thickTail(z, shape);
    }
    LogTail above = logCdf(-z, -shape);
    if (above.value() < -LOG_TWO || shape <= 0) {
      return new LogTail(above.value(), -above.byPoint(), -above.byFirst(), 0).complement();
    }
    double cdf = Erf.erf(z / Math.sqrt(2)) + exp(thinTail(-z, shape).value());
    double twice = 2 * Normal.density(z) / cdf;
    return new LogTail(log(cdf), twice * Normal.cdf(shape * z), twice * byShape(z, shape), 0);
  }

  /** The derivative of F by the shape, over 2 phi(z). */
  private static double byShape(double z, double shape) {
    return -Normal.density(shape * z) / (1 + shape * shape);
  }

  /** F(z) = f(z) times the integral of f(z - s) / f(z), for z &le; 0 &le; shape. */
  private static LogTail thinTail(double z, double shape) {
    double width = Math.hypot(1, shape);
    double start = -z * width;
    double slant = shape / width;
    double logCdf = Normal.logCdf(shape * z);
    if (logCdf == Double.NEGATIVE_INFINITY) {
      return LogTail.IMPOSSIBLE;
    }
    double logMills = logRatio(slant * start);
    FallingIntegral integral =
        new FallingIntegral(
            s -> -s * (start + 0.5 * s) + logRatio(slant * (start + s)) - logMills,
            1 / (1 + start),
            Double.POSITIVE_INFINITY);
    double byPoint = width / integral.value();
    return new LogTail(
        LOG_TWO + logNormalDensity(z) + logCdf - log(byPoint),
        byPoint,
        -Normal.logCdfSlope(shape * z) / (width * integral.value()),
        0);
  }

  /** F(z; shape) = 2 Phi(z) - F(z; -shape), of which the second part is at most half. */
  private static LogTail thickTail(double z, double shape) {
    double logNormal = Normal.logCdf(z);
    double thin = Math.min(0.5, 0.5 * exp(thinTail(z, -shape).value() - logNormal));
    double twice = Normal.logCdfSlope(z) / (1 - thin);
    double logTwiceNormal = z > -1 ? log1p(Erf.erf(z / Math.sqrt(2))) : LOG_TWO + logNormal;
    return new LogTail(
        logTwiceNormal + log1p(-thin), twice * Normal.cdf(shape * z), twice * byShape(z, shape), 0);
  }

  private static double logNormalDensity(double z) {
    return -0.5 * z * z - Gamma.LOG_SQRT_TWO_PI;
  }
}
