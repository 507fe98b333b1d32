package org.alea.math.special;

import static org.alea.math.special.Elementary.cosPi;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Elementary.sinPi;
import static org.alea.math.special.Fits.LARGE;
import static org.alea.math.special.Polynomials.evaluate;

/**
 * The gamma function, its logarithm and that logarithm's derivatives. Near their zeros on the
 * negative axis the error is small absolutely, not relatively.
 */
public final class Gamma {
  /** The logarithm of the square root of two pi. */
  public static final double LOG_SQRT_TWO_PI = 0.9189385332046728;

  private static final double LOG_PI = 1.1447298858494002;
  private static final double SQRT_TWO_PI = 2.5066282746310007;

  // The fits are printed by scripts/coefficients.py.
  private static final double[] LOG_GAMMA_CORE = Fits.logGammaCore();
  private static final double[] STIRLING = Fits.stirling();
  private static final double[] DIGAMMA_CORE = Fits.digammaCore();
  private static final double[] DIGAMMA_TAIL = Fits.digammaTail();
  private static final double[] TRIGAMMA_TAIL = {
    0.16666666666666666,
    -0.03333333333330476,
    0.023809523770911365,
    -0.03333331335581846,
    0.07575246348177586,
    -0.2523946862734603,
    1.1093601965597248,
    -4.575304142113963
  };

  private Gamma() {}

  /** Returns log |Gamma(x)|, which is positive infinity at the poles and at both infinities. */
  public static double logGamma(double x) {
    if (x >= LARGE) {
      return (x - 0.5) * (log(x) - 1) + (LOG_SQRT_TWO_PI - 0.5 + stirlingTail(x));
    }
    if (x >= 1.5) {
      // Gamma(x) = (x - 1) (x - 2) ... Gamma(2 + t).
      double nearest = Math.rint(x);
      double product = 1;
      for (int k = 1; k < (int) nearest - 1; k++) {
        product *= x - k;
      }
      return logGammaOfTwoPlus(x - nearest) + log(product);
    }
    return logGammaOfSmall(x);
  }

  private static double logGammaOfSmall(double x) {
    if (x > 0.5) {
      return logGammaOfTwoPlus(x - 1) - log(x);
    }
    if (x > -0.5) {
      return logGammaOfTwoPlus(x) - log(Math.abs(x + x * x));
    }
    if (x == Math.rint(x)) {
      return Double.POSITIVE_INFINITY;
    }
    return Double.isNaN(x) ? x : LOG_PI - log(Math.abs(x * sinPi(x))) - logGamma(-x);
  }

  /** Returns log Gamma(1 + x) without rounding 1 + x. */
  public static double logGamma1p(double x) {
    return Math.abs(x) <= 0.5 ? logGammaOfTwoPlus(x) - log1p(x) : logGamma(1 + x);
  }

  private static double logGammaOfTwoPlus(double t) {
    return t * evaluate(LOG_GAMMA_CORE, t);
  }

  /** Returns log Gamma(x) - ((x - 1/2) log x - x + log sqrt(2 pi)), for positive x. */
  public static double stirlingError(double x) {
    return x >= LARGE ? stirlingTail(x) : logGamma(x) - ((x - 0.5) * log(x) - x + LOG_SQRT_TWO_PI);
  }

  private static double stirlingTail(double x) {
    double inverse = 1 / x;
    return inverse * evaluate(STIRLING, inverse * inverse);
  }

  /** Returns Gamma(x): infinite at zero, and NaN at the negative integers. */
  public static double gamma(double x) {
    if (x > 172) {
      return Double.POSITIVE_INFINITY;
    }
    if (x > 24) {
      double root = Math.pow(x, 0.5 * x - 0.25);
      return SQRT_TWO_PI * Math.exp(stirlingTail(x)) * (root * Math.exp(-x)) * root;
    }
    if (x >= 1.5) {
      double reduced = x;
      double product = 1;
      while (reduced > 2.5) {
        reduced -= 1;
        product *= reduced;
      }
      return product * Math.exp(logGammaOfTwoPlus(reduced - 2));
    }
    if (x >= 0.5) {
      return Math.exp(logGammaOfTwoPlus(x - 1)) / x;
    }
    if (x > -0.5) {
      return Math.exp(logGammaOfTwoPlus(x)) / (x * (1 + x));
    }
    return x < Math.ceil(x) ? -Math.PI / (x * sinPi(x)) / gamma(-x) : Double.NaN;
  }

  /** Returns the derivative of log Gamma: negative infinity at zero, NaN at the other poles. */
  public static double digamma(double x) {
    if (x >= LARGE) {
      return log(x) - logMinusDigamma(x);
    }
    if (x >= 1) {
      // The sum of 1 / (x - k), kept as one fraction.
      double reduced = x;
      double numerator = 0;
      double denominator = 1;
      while (reduced > 2) {
        reduced -= 1;
        numerator = numerator * reduced + denominator;
        denominator *= reduced;
      }
      return digammaOfOneToTwo(reduced) + numerator / denominator;
    }
    if (x >= 0) {
      return digammaOfOneToTwo(x + 1) - 1 / Math.abs(x);
    }
    return x < Math.ceil(x) ? digamma(1 - x) - Math.PI * cosPi(x) / sinPi(x) : Double.NaN;
  }

  private static double digammaOfOneToTwo(double x) {
    return (x - Fits.DIGAMMA_ROOT - Fits.DIGAMMA_ROOT_LOW) / x * evaluate(DIGAMMA_CORE, x - 1.5);
  }

  /** Returns log x - digamma(x) without cancellation, for positive x. */
  public static double logMinusDigamma(double x) {
    if (x < LARGE) {
      return x == 0 ? Double.POSITIVE_INFINITY : log(x) - digamma(x);
    }
    double inverse = 1 / x;
    return inverse * (0.5 + inverse * evaluate(DIGAMMA_TAIL, inverse * inverse));
  }

  /** Returns digamma(x + step) - digamma(x), without cancellation where both are positive. */
  public static double digammaDifference(double x, double step) {
    if (!(x > 0 && x + step > 0 && Math.abs(step) < x)) {
      return step == 0 ? 0 : digamma(x + step) - digamma(x);
    }
    double sum = 0;
    double from = x;
    while (Math.min(from, from + step) < 2 * LARGE) {
      sum += step / from / (from + step);
      from += 1;
    }
    // With p(w) = w tail(w), p(u) - p(v) is (u - v) times a divided difference.
    double to = from + step;
    double u = 1 / (from * from);
    double v = 1 / (to * to);
    double value = 0;
    double divided = 0;
    for (int i = DIGAMMA_TAIL.length - 1; i >= 0; i--) {
      value = value * u + DIGAMMA_TAIL[i];
      divided = divided * v + value;
    }
    return sum + log1p(step / from) + step / from / to * (0.5 + (1 / from + 1 / to) * divided);
  }

  /** Returns the second derivative of log Gamma, which is positive infinity at the poles. */
  public static double trigamma(double x) {
    if (x < 0) {
      double ratio = Math.PI / sinPi(x);
      return ratio * ratio - trigamma(1 - x);
    }
    double sum = 0;
    double shifted = x;
    while (shifted < LARGE) {
      sum += 1 / (shifted * shifted);
      shifted += 1;
    }
    double inverse = 1 / shifted;
    double square = inverse * inverse;
    return sum + (inverse + square * (0.5 + inverse * evaluate(TRIGAMMA_TAIL, square)));
  }

  /** Returns the third derivative of log Gamma. */
  public static double tetragamma(double x) {
    if (x < 0) {
      double ratio = Math.PI / sinPi(x);
      return tetragamma(1 - x) - 2 * ratio * ratio * ratio * cosPi(x);
    }
    double sum = 0;
    double shifted = x;
    while (shifted < 4 * LARGE) {
      sum += 2 / (shifted * shifted * shifted);
      shifted += 1;
    }
    double w = 1 / (shifted * shifted);
    double tail = 0.5 - w * (1.0 / 6 - w * (1.0 / 6 - w * (0.3 - w * (5.0 / 6))));
    return -(sum + w * (1 + 1 / shifted + w * tail));
  }
}
