package org.alea.math.probability;

import static org.alea.math.special.Elementary.invLogit;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Elementary.log1pExp;
import static org.alea.math.special.Gamma.LOG_SQRT_TWO_PI;
import static org.alea.math.special.Gamma.digammaDifference;
import static org.alea.math.special.Gamma.logGamma;
import static org.alea.math.special.Gamma.stirlingError;

import org.alea.math.special.Beta;

/** Logarithms of powers over gamma functions, with their large terms cancelled algebraically. */
public final class GammaRatios {
  private static final double LARGE = 10;

  /** The coefficients of 1 / x, 1 / x^3 and so on in Stirling's series. */
  private static final double[] STIRLING = {
    1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360, 1.0 / 156
  };

  private GammaRatios() {}

  /** Returns log(1 + x) - x. */
  static double log1pMinus(double x) {
    if (!(Math.abs(x) < 0.1)) {
      return log1p(x) - x;
    }
    // log(1 + x) = 2 atanh(r), and 2 r - x = -r x.
    double r = x / (2 + x);
    double series = 0;
    for (int k = 15; k >= 3; k -= 2) {
      series = (series + 2.0 / k) * r * r;
    }
    return r * (series - x);
  }

  /** Returns log(Gamma(x + n) / Gamma(x)) for positive x, accurate for a tiny n too. */
  public static double logRising(double x, double n) {
    if (n >= 0.125 || n < 0) {
      return Beta.logRisingFactorial(x, n);
    }
    if (!(x > 0 && n > 0)) {
      return n == 0 ? 0 : Double.NaN;
    }
    double sum = 0;
    double shifted = x;
    while (shifted < LARGE) {
      sum -= log1p(n / shifted);
      shifted += 1;
    }
    return sum + n * log(shifted) + logRisingOverPower(shifted, n);
  }

  /** Returns log(Gamma(x + n) / (Gamma(x) x^n)), which vanishes as x grows. */
  public static double logRisingOverPower(double x, double n) {
    if (x < LARGE) {
      return n == 0 || n == 1 ? 0 : logRising(x, n) - n * log(x);
    }
    double u = n / x;
    return x * log1pMinus(u) + (n - 0.5) * log1p(u) + stirlingDifference(x, u, false);
  }

  /** Returns the derivative of {@link #logRisingOverPower} by x. */
  public static double logRisingOverPowerSlope(double x, double n) {
    if (x < LARGE) {
      return n == 0 || n == 1 ? 0 : digammaDifference(x, n) - n / x;
    }
    double u = n / x;
    return log1pMinus(u) + 0.5 * u / (x + n) + stirlingDifference(x, u, true);
  }

  /** How Stirling's series, or its derivative, changes from x to x (1 + u). */
  private static double stirlingDifference(double x, double u, boolean derivative) {
    double ratio = 1 / (1 + u);
    double inverse = 1 / x;
    double power = derivative ? inverse * inverse : inverse;
    double geometric = derivative ? 1 + ratio : 1; // (1 - ratio^m) / (1 - ratio), for 1 / x^m
    double sum = 0;
    for (int k = 0; k < STIRLING.length; k++) {
      sum += STIRLING[k] * (derivative ? -(2 * k + 1) : 1) * power * geometric;
      power *= inverse * inverse;
      geometric = 1 + ratio * (1 + ratio * geometric);
    }
    return -u * ratio * sum;
  }

  /** Returns log(x^a e^-x / Gamma(a)). */
  static double logGammaKernel(double a, double x) {
    if (a < LARGE || x < 0.5 * a) {
      return a * log(x) - x - logGamma(a);
    }
    return a * log1pMinus((x - a) / a) + 0.5 * log(a) - LOG_SQRT_TWO_PI - stirlingError(a);
  }

  /** Returns log(x^a (1 - x)^b / B(a, b)), given the log odds of x. */
  public static double logBetaKernel(double a, double b, double logOdds) {
    double logX = -log1pExp(-logOdds);
    double logY = -log1pExp(logOdds);
    if (Math.min(a, b) < LARGE) {
      return a * logX + b * logY - Beta.logBeta(a, b);
    }
    double shortfall = a * invLogit(-logOdds) - b * invLogit(logOdds);
    return a * deviation(-shortfall / a, logX + log1p(b / a))
        + b * deviation(shortfall / b, logY + log1p(a / b))
        + 0.5 * log(a * (b / (a + b)))
        - LOG_SQRT_TWO_PI
        - (stirlingError(a) + stirlingError(b) - stirlingError(a + b));
  }

  /** Returns log(1 + d) - d, given also that logarithm for where 1 + d has lost its digits. */
  private static double deviation(double d, double logarithm) {
    return d < -0.5 ? logarithm - d : log1pMinus(d);
  }
}
