package org.alea.math.special;

/** The real solutions w of w e^w = x. */
public final class Lambert {
  /** The least x that has one: -1/e, rounded away from zero. */
  public static final double BRANCH_POINT = -0.36787944117144233;

  private static final double BRANCH_POINT_LOW = 1.2428753672788363e-17;

  // In powers of sqrt(2 (e x + 1)): Corless and others 1996, equation 4.22.
  private static final double[] NEAR_BRANCH = {
    -1,
    1,
    -1.0 / 3,
    11.0 / 72,
    -43.0 / 540,
    769.0 / 17280,
    -221.0 / 8505,
    680863.0 / 43545600,
    -1963.0 / 204120,
    226287557.0 / 37623398400.0
  };

  private Lambert() {}

  /** Returns the solution that is at least -1. */
  public static double principal(double x) {
    if (x == 0 || x == Double.POSITIVE_INFINITY) {
      return x;
    }
    return x < -0.25 ? nearBranch(x, 1) : refine(Elementary.log1p(x), x);
  }

  /** Returns the solution that is at most -1, for x up to 0. */
  public static double lower(double x) {
    if (x == 0) {
      return Double.NEGATIVE_INFINITY;
    }
    double log = Elementary.log(-x);
    return x < -0.25 ? nearBranch(x, -1) : refine(log - Elementary.log(-log), x);
  }

  private static double nearBranch(double x, double side) {
    if (x <= BRANCH_POINT) {
      return x == BRANCH_POINT ? -1 : Double.NaN;
    }
    double p = side * Math.sqrt(2 * Math.E * (x - BRANCH_POINT - BRANCH_POINT_LOW));
    double w = Polynomials.evaluate(NEAR_BRANCH, p);
    return Math.abs(p) < 0.05 ? w : refine(w, x);
  }

  // Newton's method on w + log(w / x) = 0, which cannot overflow (Iacono and Boyd 2017).
  private static double refine(double start, double x) {
    double w = start;
    for (int step = 0; step < 6; step++) {
      double log = w < -600 ? Elementary.log(-x) - Elementary.log(-w) : Elementary.log(x / w);
      w += w / (1 + w) * (log - w);
    }
    return w;
  }
}
