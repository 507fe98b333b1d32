package org.alea.math.special;

import static org.alea.math.special.Elementary.cosPi;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Elementary.sinPi;
import static org.alea.math.special.Polynomials.evaluate;

/**
 * The gamma function, its logarithm and that logarithm's derivatives. Near their zeros on the
 * negative axis the error is small absolutely, not relatively.
 */
public final class Gamma {
  /** The logarithm of the square root of two pi. */
  public static final double LOG_SQRT_TWO_PI = 0.9189385332046728;

  /** Where the asymptotic forms take over. */
  static final double LARGE = 8;

  private static final double LOG_PI = 1.1447298858494002;
  private static final double SQRT_TWO_PI = 2.5066282746310007;
  private static final double DIGAMMA_ROOT = 1.4616321449683622;
  private static final double DIGAMMA_ROOT_LOW = 9.549995429965697e-17;

  // The fits are printed by scripts/coefficients.py.
  private static final double[] LOG_GAMMA_CORE = {0.42278433509846713, 0.3224670334241132, -0.06735230105319563, 0.02058080842778338, -0.007385551028935545, 0.002890510330865901, -0.0011927539009983087, 0.0005096695196526673, -0.00022315497746292723, 9.945761692157133e-05, -4.4923727564247656e-05, 2.050601970174762e-05, -9.45628851510172e-06, 4.3828545383846665e-06, -1.9743106888421067e-06, 9.242852225162277e-07, -5.811277768921246e-07, 2.7475390051909663e-07};
  private static final double[] STIRLING = {0.0833333333333333, -0.002777777777606244, 0.0007936506649488252, -0.0005952025951802712, 0.0008372834512071336, -0.0016526004455595122};
  private static final double[] DIGAMMA_CORE = {1.4265838140477494, 0.31561474410964213, -0.06281369492029978, 0.017935099659918786, -0.005921836372897031, 0.0021055245446859176, -0.0007808824168024009, 0.0002971386992203237, -0.00011492336176934886, 4.4925108689132856e-05, -1.7694365857968033e-05, 7.000115165772718e-06, -2.745020735209861e-06, 1.092012498099367e-06, -5.1758163215571e-07, 2.0651639995273118e-07};
  private static final double[] DIGAMMA_TAIL = {0.08333333333333287, -0.008333333331168558, 0.003968252342841619, -0.004166217650696842, 0.007519088230747095, -0.017711160415846534};
  private static final double[] TRIGAMMA_TAIL = {0.16666666666666666, -0.03333333333330476, 0.023809523770911365, -0.03333331335581846, 0.07575246348177586, -0.2523946862734603, 1.1093601965597248, -4.575304142113963};

  private Gamma() {}

  /** Returns log |Gamma(x)|, which is positive infinity at the poles and at both infinities. */
  public static double logGamma(double x) {
    if (x >= LARGE) {
      return (x - 0.5) * (log(x) - 1) + (LOG_SQRT_TWO_PI - 0.5 + stirlingTail(x));
    }
    if (x > 2.5) {
      double reduced = x - 1;
      double product = reduced;
      while (reduced > 2.5) {
        reduced -= 1;
        product *= reduced;
      }
      return logGammaOfTwoPlus(reduced - 2) + log(product);
    }
    return logGammaOfSmall(x);
  }

  private static double logGammaOfSmall(double x) {
    if (x >= 1.5) {
      return logGammaOfTwoPlus(x - 2);
    }
    if (x >= 0.5) {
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
    return x >= LARGE
        ? stirlingTail(x)
        : logGamma(x) - ((x - 0.5) * log(x) - x + LOG_SQRT_TWO_PI);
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
    if (x > 2) {
      // The sum of 1 / (x - k), kept as one fraction.
      double reduced = x - 1;
      double numerator = 1;
      double denominator = reduced;
      while (reduced > 2) {
        reduced -= 1;
        numerator = numerator * reduced + denominator;
        denominator *= reduced;
      }
      return digammaOfOneToTwo(reduced) + numerator / denominator;
    }
    if (x >= 1) {
      return digammaOfOneToTwo(x);
    }
    if (x >= 0) {
      return digammaOfOneToTwo(x + 1) - 1 / Math.abs(x);
    }
    return x < Math.ceil(x) ? digamma(1 - x) - Math.PI * cosPi(x) / sinPi(x) : Double.NaN;
  }

  private static double digammaOfOneToTwo(double x) {
    return (x - DIGAMMA_ROOT - DIGAMMA_ROOT_LOW) / x * evaluate(DIGAMMA_CORE, x - 1.5);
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
