package org.alea.math.special;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.expm1;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Polynomials.evaluate;

/** The standard normal distribution function Phi. For the upper tail, negate the argument. */
public final class Normal {
  static final double SQRT_HALF = 0.7071067811865476;

  private static final double PEAK = 0.3989422804014327;

  // Wichura 1988, algorithm AS 241: a numerator and a denominator for each of three ranges.
  private static final double[] CENTRE_ABOVE = {
    3.3871328727963665, 133.14166789178438, 1971.5909503065513, 13731.69376550946,
    45921.95393154987, 67265.7709270087, 33430.57558358813, 2509.0809287301227
  };
  private static final double[] CENTRE_BELOW = {
    1.0, 42.31333070160091, 687.1870074920579, 5394.196021424751,
    21213.794301586597, 39307.89580009271061, 28729.085735721943, 5226.495278852546
  };
  private static final double[] NEAR_ABOVE = {
    1.4234371107496835, 4.630337846156546, 5.769497221460691, 3.6478483247632045,
    1.2704582524523684, 0.2417807251774506, 0.022723844989269184, 0.0007745450142783414
  };
  private static final double[] NEAR_BELOW = {
    1.0, 2.053191626637759, 1.6763848301838038, 0.6897673349851,
    0.14810397642748008, 0.015198666563616457, 0.0005475938084995345, 1.0507500716444169e-09
  };
  private static final double[] FAR_ABOVE = {
    6.657904643501103, 5.463784911164114, 1.7848265399172913, 0.29656057182850487,
    0.026532189526576124, 0.0012426609473880784, 2.7115555687434876e-05, 2.0103343992922881e-07
  };
  private static final double[] FAR_BELOW = {
    1.0, 0.599832206555888, 0.1369298809227358, 0.014875361290850615,
    0.0007868691311456133, 1.8463183175100548e-05, 1.421511758316446e-07, 2.0442631033899397e-15
  };

  private Normal() {}

  /** Returns the density phi(x). */
  public static double density(double x) {
    return PEAK * Erf.expOfSquare(-0.5, x);
  }

  /** Returns Phi(x). */
  public static double cdf(double x) {
    double size = Math.abs(x);
    if (size < 0.7) {
      return 0.5 + 0.5 * Erf.erf(x * SQRT_HALF);
    }
    double tail = 0.5 * Erf.scaledErfc(size * SQRT_HALF) * Erf.expOfSquare(-0.5, size);
    return x < 0 ? tail : 1 - tail;
  }

  /** Returns log Phi(x), accurate in both tails. */
  public static double logCdf(double x) {
    return x < 0 ? log(0.5 * Erf.scaledErfc(-x * SQRT_HALF)) - 0.5 * x * x : log1p(-cdf(-x));
  }

  /** Returns phi(x) / Phi(x), the derivative of log Phi. */
  public static double logCdfSlope(double x) {
    return x < 0 ? 2 * PEAK / Erf.scaledErfc(-x * SQRT_HALF) : density(x) / cdf(x);
  }

  /** Returns the x at which Phi(x) = p. */
  public static double quantile(double p) {
    double offset = p - 0.5;
    if (Math.abs(offset) <= 0.425) {
      return centralQuantile(offset);
    }
    return offset < 0 ? -tailQuantile(log(p)) : tailQuantile(log(1 - p));
  }

  /** Returns the x at which log Phi(x) = logP. */
  public static double quantileOfLog(double logP) {
    double p = exp(logP);
    if (Math.abs(p - 0.5) <= 0.425) {
      return centralQuantile(0.5 * expm1(logP + Elementary.LOG_TWO + 2.3190468138462996e-17));
    }
    return p < 0.5 ? -tailQuantile(logP) : tailQuantile(log(-expm1(logP)));
  }

  private static double centralQuantile(double offset) {
    double r = 0.180625 - offset * offset;
    return offset * evaluate(CENTRE_ABOVE, r) / evaluate(CENTRE_BELOW, r);
  }

  private static double tailQuantile(double logTail) {
    double r = Math.sqrt(-logTail);
    if (r <= 5) {
      return evaluate(NEAR_ABOVE, r - 1.6) / evaluate(NEAR_BELOW, r - 1.6);
    }
    if (r <= 27) {
      return evaluate(FAR_ABOVE, r - 5) / evaluate(FAR_BELOW, r - 5);
    }
    double x = r / SQRT_HALF;
    for (int step = 0; step < 4 && r < 1e10; step++) {
      x += (logCdf(-x) - logTail) / logCdfSlope(-x);
    }
    return x;
  }
}
