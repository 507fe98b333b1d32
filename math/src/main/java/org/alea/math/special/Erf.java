package org.alea.math.special;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Polynomials.evaluate;

/** The error function and its complements. */
public final class Erf {
  /** The slope of erf at zero, 2 / sqrt(pi). */
  public static final double TWO_OVER_SQRT_PI = 1.1283791670955126;

  // The fits are printed by scripts/coefficients.py.
  private static final double[] CENTRE = {
    0.12837916709551256,
    -0.37612638903183543,
    0.11283791670945006,
    -0.02686617064323777,
    0.0052239776071164225,
    -0.0008548325975389692,
    0.00012055294904839707,
    -1.492473690741966e-05,
    1.6447424703317362e-06,
    -1.6208483801871705e-07,
    1.3720064546777686e-08,
    -7.795898827002142e-10
  };
  private static final double[] SCALED = {
    1.2329951186255526,
    -0.1396211168405625,
    0.015379652102610162,
    0.0680970542546862,
    -0.10103906603585294,
    0.09373283499865172,
    -0.06633036582050367,
    0.0371675155318432,
    -0.01619773397992426,
    0.005031970032548695,
    -0.0007577737141838885,
    -0.00019925700412184815,
    0.0001506231178516207,
    -2.439811794207995e-05,
    -1.1225140354449658e-05,
    5.707239573693257e-06,
    2.980596055322769e-07,
    -8.218020654813044e-07,
    7.111912428010423e-08,
    1.0683442926744586e-07,
    -1.6357383982124768e-08,
    -1.2544825403855518e-08,
    1.5712153638319064e-09,
    9.655408225482863e-10
  };

  private Erf() {}

  /**
   * Returns the polynomial in (x - 4) / (x + 4) that is (1 + 2x) exp(x^2) erfc(x), for x &ge; 0.
   */
  public static double[] scaledFit() {
    return SCALED.clone();
  }

  /** Returns erf(x). */
  public static double erf(double x) {
    double size = Math.abs(x);
    return size < 1 ? x + x * evaluate(CENTRE, x * x) : Math.copySign(1 - erfc(size), x);
  }

  /** Returns 1 - erf(x). */
  public static double erfc(double x) {
    double size = Math.abs(x);
    if (size < 0.5) {
      return 1 - erf(x);
    }
    double tail = expOfSquare(-1, size) * scaledErfcOfPositive(size);
    return x < 0 ? 2 - tail : tail;
  }

  /** Returns exp(x^2) erfc(x), which does not underflow. */
  public static double scaledErfc(double x) {
    return x < 0 ? 2 * expOfSquare(1, x) - scaledErfcOfPositive(-x) : scaledErfcOfPositive(x);
  }

  /** Returns the x at which erfc(x) = y. */
  public static double inverseErfc(double y) {
    return 0 - Normal.quantile(0.5 * y) * Normal.SQRT_HALF;
  }

  // (1 + 2x) exp(x^2) erfc(x) is nearly flat in (x - 4) / (x + 4): Shepherd and Laframboise 1981.
  private static double scaledErfcOfPositive(double x) {
    if (x > 1e9) {
      return 0.5 * TWO_OVER_SQRT_PI / x;
    }
    return evaluate(SCALED, (x - 4) / (x + 4)) / (1 + 2 * x);
  }

  /** Returns exp(factor x^2) as if the square were exact. The factor is a power of two. */
  static double expOfSquare(double factor, double x) {
    double square = x * x;
    double rough = exp(factor * square);
    return square > 1500 ? rough : rough * (1 + factor * Polynomials.productError(x, x, square));
  }
}
