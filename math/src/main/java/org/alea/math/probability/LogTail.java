package org.alea.math.probability;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.expm1;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1mExp;

/** The logarithm of a probability, and its derivatives by the point and by up to two shapes. */
public record LogTail(double value, double byPoint, double byFirst, double bySecond) {
  static final LogTail UNDEFINED = new LogTail(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  static final LogTail IMPOSSIBLE = new LogTail(Double.NEGATIVE_INFINITY, 0, 0, 0);

  /** The derivative by the point (0), the first shape (1) or the second (2). */
  public double partial(int position) {
    return position == 0 ? byPoint : position == 1 ? byFirst : bySecond;
  }

  /** The other tail, which is as accurate, relatively, as this one's logarithm. */
  LogTail complement() {
    return new LogTail(
        log1mExp(value),
        complementSlope(value, byPoint),
        complementSlope(value, byFirst),
        complementSlope(value, bySecond));
  }

  LogTail complementIf(boolean wanted) {
    return wanted ? complement() : this;
  }

  /** The derivative of log(1 - p), given log p and its derivative. */
  static double complementSlope(double logP, double slope) {
    if (slope == 0 || logP == Double.NEGATIVE_INFINITY) {
      return 0;
    }
    return logP > -700
        ? -slope / expm1(-logP)
        : -Math.copySign(exp(logP + log(Math.abs(slope))), slope);
  }
}
