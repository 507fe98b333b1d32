package org.alea.math.special;

/** Products of consecutive numbers. Counts are whole, and exact results stay exact. */
public final class Factorials {
  private Factorials() {}

  /** Returns x (x + 1) ... (x + n - 1). */
  public static double rising(double x, double n) {
    if (x <= 0 && x == Math.rint(x) && x + n > 0) {
      return 0;
    }
    double product = 1;
    int taken = 0;
    // A few hundred factors overflow, after which only the sign can change.
    while (taken < n && Double.isFinite(product)) {
      product *= x + taken++;
    }
    double negativeLeft = Math.min(n, Math.ceil(-x)) - taken;
    return negativeLeft > 0 && negativeLeft % 2 == 1 ? -product : product;
  }

  /** Returns the derivative of {@link #rising} by x, which is finite at its zeros too. */
  public static double risingSlope(double x, double n) {
    double product = 1;
    double slope = 0;
    for (int i = 0; i < n && Double.isFinite(slope); i++) {
      slope = slope * (x + i) + product;
      product *= x + i;
    }
    return slope;
  }

  /** Returns "n choose k", for n and k that are not negative. */
  public static double choose(double n, double k) {
    if (k > n) {
      return 0;
    }
    double fewer = Math.min(k, n - k);
    double ways = 1;
    for (int i = 1; i <= fewer && Double.isFinite(ways); i++) {
      ways = Math.rint(ways * (n - fewer + i) / i);
    }
    return ways;
  }
}
