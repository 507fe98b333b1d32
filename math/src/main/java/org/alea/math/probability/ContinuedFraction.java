package org.alea.math.probability;

/** Lentz's method for b0 + a1 / (b1 + a2 / ...), carrying derivatives in two directions. */
final class ContinuedFraction {
  private static final double TOLERANCE = 0x1p-51;

  private double value;
  private double byFirst;
  private double bySecond;

  // The ratios of successive numerators and denominators, with their logarithmic derivatives.
  private double above;
  private double aboveByFirst;
  private double aboveBySecond;
  private double below = Double.POSITIVE_INFINITY;
  private double belowByFirst;
  private double belowBySecond;

  ContinuedFraction(double b, double bByFirst, double bBySecond) {
    value = b;
    above = b;
    byFirst = bByFirst / b;
    bySecond = bBySecond / b;
    aboveByFirst = byFirst;
    aboveBySecond = bySecond;
  }

  /** Takes the next terms with their derivatives, and says whether anything still changes. */
  boolean step(double a, double a1, double a2, double b, double b1, double b2) {
    double overAbove = 1 / above;
    double overBelow = 1 / below;
    above = b + a * overAbove;
    below = b + a * overBelow;
    aboveByFirst = (b1 + (a1 - a * aboveByFirst) * overAbove) / above;
    aboveBySecond = (b2 + (a2 - a * aboveBySecond) * overAbove) / above;
    belowByFirst = (b1 + (a1 - a * belowByFirst) * overBelow) / below;
    belowBySecond = (b2 + (a2 - a * belowBySecond) * overBelow) / below;
    double factor = above / below;
    value *= factor;
    byFirst += aboveByFirst - belowByFirst;
    bySecond += aboveBySecond - belowBySecond;
    return Math.abs(factor - 1) > TOLERANCE
        || differ(aboveByFirst, belowByFirst, byFirst)
        || differ(aboveBySecond, belowBySecond, bySecond);
  }

  private static boolean differ(double x, double y, double total) {
    return Math.abs(x - y) > 4 * TOLERANCE * (Math.abs(x) + Math.abs(total));
  }

  double value() {
    return value;
  }

  /** The derivative of the value's logarithm in the first direction. */
  double logByFirst() {
    return byFirst;
  }

  /** The derivative of the value's logarithm in the second direction. */
  double logBySecond() {
    return bySecond;
  }
}
