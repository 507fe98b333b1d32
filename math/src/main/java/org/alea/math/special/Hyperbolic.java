package org.alea.math.special;

import static org.alea.math.special.Elementary.LOG_TWO;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;

/** The inverse hyperbolic functions, which the JDK lacks. */
public final class Hyperbolic {
  /** Beyond this, x^2 + 1 rounds to x^2. */
  private static final double HUGE = 0x1p28;

  private Hyperbolic() {}

  public static double asinh(double x) {
    double a = Math.abs(x);
    double size = a > HUGE ? log(a) + LOG_TWO : log1p(a + a * a / (1 + Math.sqrt(1 + a * a)));
    return Math.copySign(size, x);
  }

  public static double acosh(double x) {
    if (x > HUGE) {
      return log(x) + LOG_TWO;
    }
    double t = x - 1;
    return t >= 0 ? log1p(t + Math.sqrt(2 * t + t * t)) : Double.NaN;
  }

  public static double atanh(double x) {
    double a = Math.abs(x);
    return Math.copySign(0.5 * log1p(2 * a / (1 - a)), x);
  }
}
