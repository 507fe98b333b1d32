package org.alea.distributions.definition;

import org.alea.ad.ir.Expr;

/**
 * Finds a quantile from the log of the smaller tail. Bisection over the ordering of doubles needs
 * no starting point and 64 steps at most; Newton's method takes over once the bracket is narrow.
 */
final class Inversion {
  private static final long BINADE = 1L << 52;
  private static final int NEWTON_STEPS = 12;

  private final Univariate distribution;
  private final Expr[] parameters;

  Inversion(Univariate distribution, double[] parameters) {
    this.distribution = distribution;
    this.parameters = Numbers.constants(parameters);
  }

  double solve(double probability) {
    boolean upper = probability > 0.5;
    double goal = upper ? Math.log1p(-probability) : Math.log(probability);
    double low = Numbers.valueOf(distribution.lowerEnd(parameters));
    double high = Numbers.valueOf(distribution.upperEnd(parameters));
    return distribution.isDiscrete()
        ? leastCount(goal, upper, low, high)
        : root(goal, upper, low, high);
  }

  private double logTail(double y, boolean upper) {
    Expr at = Expr.of(y);
    return Numbers.valueOf(
        upper ? distribution.logCcdf(at, parameters) : distribution.logCdf(at, parameters));
  }

  private double leastCount(double goal, boolean upper, double least, double most) {
    // A probability that is the CDF of a count must give that count, whatever the rounding.
    double slack = 0x1p-46 * Math.abs(goal) + (upper ? 0x1p-53 / Math.exp(goal) : 0);
    double below = least - 1;
    double above = most;
    while (true) {
      double doubled = below + Math.max(1, below + 1 - least);
      double y = Math.min(doubled, Math.floor(0.5 * below + 0.5 * above));
      if (y <= below || y >= above) {
        return above;
      }
      double excess = logTail(y, upper) - goal;
      if ((upper ? -excess : excess) >= -slack) {
        above = y;
      } else {
        below = y;
      }
    }
  }

  private double root(double goal, boolean upper, double least, double most) {
    double below = least;
    double above = most;
    double y = between(below, above);
    int newtonSteps = 0;
    while (y > below && y < above) {
      double logTail = logTail(y, upper);
      double excess = upper ? goal - logTail : logTail - goal;
      if (excess == 0) {
        return y;
      }
      if (excess > 0) {
        above = y;
      } else {
        below = y;
      }
      double next = Double.NaN;
      if (rank(above) / 2 - rank(below) / 2 < BINADE && newtonSteps++ < NEWTON_STEPS) {
        double logDensity = Numbers.valueOf(distribution.logDensity(Expr.of(y), parameters));
        next = y - excess * Math.exp(logTail - logDensity);
        if (Math.abs(next - y) <= 0x1p-48 * Math.abs(y) && Math.abs(excess) < 1e-6) {
          return Math.clamp(next, below, above);
        }
      }
      y = next > below && next < above ? next : between(below, above);
    }
    return below == Double.NEGATIVE_INFINITY ? below : above;
  }

  /** A number's place among all doubles. */
  private static long rank(double x) {
    long bits = Double.doubleToLongBits(Math.abs(x));
    return x < 0 ? -bits : bits;
  }

  private static double between(double low, double high) {
    long first = rank(low);
    long last = rank(high);
    long middle = (first & last) + ((first ^ last) >> 1);
    return middle < 0 ? -Double.longBitsToDouble(-middle) : Double.longBitsToDouble(middle);
  }
}
