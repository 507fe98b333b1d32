package org.alea.math.probability;

import static org.alea.math.probability.GammaRatios.log1pMinus;
import static org.alea.math.probability.GammaRatios.logBetaKernel;
import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.expm1;
import static org.alea.math.special.Elementary.invLogit;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Elementary.log1pExp;
import static org.alea.math.special.Gamma.digamma;
import static org.alea.math.special.Gamma.digammaDifference;
import static org.alea.math.special.Gamma.logGamma1p;

/**
 * The regularized incomplete beta function I_x(a, b). It takes the log odds of x, which keep the
 * digits of both x and y = 1 - x.
 */
public final class IncompleteBeta {
  private static final double EPSILON = 0x1p-56;
  private static final double HUGE_SHAPE = 2000;
  private static final int MOST_TERMS = 2000;

  private final double logOdds;
  private final double a;
  private final double b;
  private final double x;
  private final double y;

  /** How far x lies below the mean, times a + b. */
  private final double shortfall;

  private IncompleteBeta(double logOdds, double a, double b) {
    this.logOdds = logOdds;
    this.a = a;
    this.b = b;
    x = invLogit(logOdds);
    y = invLogit(-logOdds);
    shortfall = a * y - b * x;
  }

  /** Returns log(1 - I) or log I, with the derivatives by the log odds, by a and by b. */
  public static LogTail tail(double logOdds, double a, double b, boolean upper) {
    if (!(a > 0 && b > 0 && a + b < Double.POSITIVE_INFINITY) || Double.isNaN(logOdds)) {
      return LogTail.UNDEFINED;
    }
    if (Double.isInfinite(logOdds)) {
      return LogTail.IMPOSSIBLE.complementIf(upper == logOdds < 0);
    }
    IncompleteBeta direct = new IncompleteBeta(logOdds, a, b);
    if (direct.shortfall + (direct.y - direct.x) >= 0) {
      return direct.lower().complementIf(upper);
    }
    LogTail mirror = new IncompleteBeta(-logOdds, b, a).lower();
    return new LogTail(
            mirror.value(),
            -mirror.byPoint(),
            /* byFirst= */ mirror.bySecond(),
            /* bySecond= */ mirror.byFirst())
        .complementIf(!upper);
  }

  /** The lower tail, for x up to (a + 1) / (a + b + 2). */
  private LogTail lower() {
    if (a < 1) {
      return ofSmallShape();
    }
    double spread = Math.sqrt(a * (b / (a + b)));
    return Math.min(a, b) > HUGE_SHAPE && shortfall < 5 * spread
        ? byQuadrature(spread)
        : byFraction();
  }

  /** The tail that is the kernel times {@code ratio}, whose logarithm has the given slopes. */
  private LogTail timesKernel(double ratio, double byA, double byB) {
    return new LogTail(
        logBetaKernel(a, b, logOdds) + log(ratio),
        1 / ratio,
        digammaDifference(a, b) - log1pExp(-logOdds) + byA,
        digammaDifference(b, a) - log1pExp(logOdds) + byB);
  }

  // The power series. Each summand of the logarithm is of the order of a, so 1 - I keeps its
  // digits.
  private LogTail ofSmallShape() {
    double term = 1;
    double termByB = 0;
    double sum = 0;
    double sumByA = 0;
    double sumByB = 0;
    for (int n = 1; n < MOST_TERMS; n++) {
      termByB = (termByB * (n - b) - term) * x / n;
      term *= (n - b) * x / n;
      double share = a / (a + n);
      sum += term * share;
      sumByA += term * n / ((a + n) * (a + n));
      sumByB += termByB * share;
      if (Math.abs(term) <= EPSILON && Math.abs(termByB) <= EPSILON * x) {
        break;
      }
    }
    double logX = -log1pExp(-logOdds);
    return new LogTail(
        a * logX - logGamma1p(a) + GammaRatios.logRising(b, a) + log1p(sum),
        a * exp(-b * log1pExp(logOdds)) / (1 + sum),
        logX - digamma(1 + a) + digamma(a + b) + sumByA / (1 + sum),
        digammaDifference(b, a) + sumByB / (1 + sum));
  }

  // DiDonato and Morris 1992, equation 40, which does not cancel where one shape is huge.
  private LogTail byFraction() {
    double share = a / (a + 1);
    ContinuedFraction fraction =
        new ContinuedFraction(
            share * (shortfall + 1), share * y + (shortfall + 1) / (a + 1) / (a + 1), -share * x);
    int m = 1;
    while (m < MOST_TERMS && step(fraction, m)) {
      m++;
    }
    return timesKernel(1 / fraction.value(), -fraction.logByFirst(), -fraction.logBySecond());
  }

  private boolean step(ContinuedFraction fraction, int m) {
    double near = 1 / (a + (2 * m - 1));
    double far = 1 / (a + (2 * m + 1));
    double u = (a + (m - 1)) * near;
    double v = (a + b + (m - 1)) * x * near;
    double w = m * ((b - m) * x);
    double r = (a + m) * far;
    double gap = shortfall + 1 + m * (1 + y);
    return fraction.step(
        u * v * w,
        (m * v + u * (m - b) * x) * near * near * w,
        u * x * (near * w + v * m),
        m + w * near + r * gap,
        ((m + 1) * far * gap) * far - w * near * near + r * y,
        (m * near - r) * x);
  }

  /** Over the log odds; near the mean, the fraction needs about sqrt(min(a, b)) terms. */
  private LogTail byQuadrature(double spread) {
    FallingIntegral integral =
        new FallingIntegral(
            this::kernelDrop, 1 / (spread + Math.abs(shortfall)), Double.POSITIVE_INFINITY);
    return timesKernel(
        integral.value(),
        integral.mean(s -> -log1p(y * expm1(s))),
        integral.mean(s -> -log1p(x * expm1(-s))));
  }

  /** The change in the kernel's logarithm when the log odds fall by s. */
  private double kernelDrop(double s) {
    if (x < y) {
      double growth = expm1(-s);
      return a * log1pMinus(growth) + shortfall * growth - (a + b) * log1pMinus(x * growth);
    }
    double growth = expm1(s);
    return b * log1pMinus(growth) - shortfall * growth - (a + b) * log1pMinus(y * growth);
  }
}
