package org.alea.math.probability;

import static org.alea.math.probability.GammaRatios.log1pMinus;
import static org.alea.math.probability.GammaRatios.logGammaKernel;
import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.expm1;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;

import org.alea.math.special.Gamma;

/** The regularized incomplete gamma functions P(a, x) and Q(a, x) = 1 - P(a, x). */
public final class IncompleteGamma {
  private static final double EPSILON = 0x1p-56;
  private static final double HUGE_SHAPE = 2000;
  private static final int MOST_TERMS = 2000;

  private IncompleteGamma() {}

  /** Returns log Q or log P, with the derivatives by x and by a. */
  public static LogTail tail(double x, double a, boolean upper) {
    if (!(x >= 0 && a > 0 && a < Double.POSITIVE_INFINITY)) {
      return LogTail.UNDEFINED;
    }
    if (x == 0) {
      return upper ? new LogTail(0, a == 1 ? -1 : 0, 0, 0) : LogTail.IMPOSSIBLE;
    }
    if (x == Double.POSITIVE_INFINITY) {
      return LogTail.IMPOSSIBLE.complementIf(!upper);
    }
    if (a > HUGE_SHAPE && Math.abs(x - a) < 0.25 * a) {
      return byQuadrature(x, a).complementIf(upper == x < a);
    }
    if (x >= a + 1) {
      return upperByFraction(x, a).complementIf(!upper);
    }
    return (a < 1 ? lowerOfSmallShape(x, a) : lowerBySeries(x, a)).complementIf(upper);
  }

  /** The derivative of the kernel's logarithm by a: log x - digamma(a). */
  private static double kernelByShape(double x, double a) {
    return a > 1 && Math.abs(x - a) < 0.5 * a
        ? log1p((x - a) / a) + Gamma.logMinusDigamma(a)
        : log(x) - Gamma.digamma(a);
  }

  // DLMF 8.7.1, second form.
  private static LogTail lowerBySeries(double x, double a) {
    double term = 1 / a;
    double termByShape = -1 / a;
    double sum = term;
    double sumByShape = term * termByShape;
    for (int n = 1; term > EPSILON * sum; n++) {
      double inverse = 1 / (a + n);
      term *= x * inverse;
      termByShape -= inverse;
      sum += term;
      sumByShape += term * termByShape;
    }
    double value = logGammaKernel(a, x) + log(sum);
    return new LogTail(value, 1 / (sum * x), kernelByShape(x, a) + sumByShape / sum, 0);
  }

  // DLMF 8.7.1, first form. Each summand of the logarithm is of the order of a, so Q keeps its
  // digits.
  private static LogTail lowerOfSmallShape(double x, double a) {
    double term = 1;
    double sum = 0;
    double slope = 0;
    for (int n = 1; Math.abs(term) > EPSILON * x; n++) {
      term *= -x / n;
      sum += term * a / (a + n);
      slope += term * n / ((a + n) * (a + n));
    }
    return new LogTail(
        a * log(x) - Gamma.logGamma1p(a) + log1p(sum),
        a * exp(-x) / (x * (1 + sum)),
        log(x) - Gamma.digamma(1 + a) + slope / (1 + sum),
        0);
  }

  // Legendre's continued fraction.
  private static LogTail upperByFraction(double x, double a) {
    ContinuedFraction fraction = new ContinuedFraction(x - a + 1, -1, 0);
    int n = 1;
    while (n < MOST_TERMS && fraction.step(n * (a - n), n, 0, x - a + 1 + 2 * n, -1, 0)) {
      n++;
    }
    return new LogTail(
        logGammaKernel(a, x) - log(fraction.value()),
        -fraction.value() / x,
        kernelByShape(x, a) - fraction.logByFirst(),
        0);
  }

  /** The tail away from the mode, over log x; both expansions need about sqrt(a) terms there. */
  private static LogTail byQuadrature(double x, double a) {
    double direction = x < a ? -1 : 1;
    FallingIntegral integral =
        new FallingIntegral(
            s -> {
              double growth = expm1(direction * s);
              return a * log1pMinus(growth) + (a - x) * growth;
            },
            1 / (Math.sqrt(a) + Math.abs(x - a)),
            Double.POSITIVE_INFINITY);
    return new LogTail(
        logGammaKernel(a, x) + log(integral.value()),
        -direction / (integral.value() * x),
        kernelByShape(x, a) + direction * integral.mean(s -> s),
        0);
  }
}
