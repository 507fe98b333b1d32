package org.alea.math.solvers;

import java.util.Arrays;

/**
 * Integrates several functions at once by Simpson's rule, halving each panel until it is accurate.
 * Both ends of a panel are nodes, so no kink or jump can hide in it.
 */
final class Bisection {
  private static final int PANELS_PER_UNIT = 32;
  private static final int DEEPEST = 44;
  private static final int MOST_EVALUATIONS = 200_000;

  /** One panel's part of the whole tolerance. */
  private static final double SHARE = 1.0 / 64;

  /** A panel this narrow holds a jump if the first function still changes by this part of it. */
  private static final double NARROW = 1e-7;

  private static final double JUMP = 1e-3;

  /** Writes the functions' values, and tells whether they are usable. */
  @FunctionalInterface
  interface Functions {
    boolean evaluate(double t, double[] values);
  }

  private final Functions functions;
  private final double[][] outer;
  private final double[][][] quarters;
  private final double[] totals;
  private double[] sizes = {};
  private double tolerance;
  private int evaluations;

  Bisection(Functions functions, int count) {
    this.functions = functions;
    outer = new double[3][count];
    quarters = new double[DEEPEST + 1][2][count];
    totals = new double[count];
  }

  /**
   * Integrates from -reach to reach. It fails at a jump of the first function if there are others:
   * they are its derivatives, and would miss the part that comes from moving the jump.
   *
   * @param magnitudes what each error is relative to
   * @return whether {@link #totals()} met the tolerance
   */
  boolean integrate(double reach, double relativeTolerance, double[] magnitudes) {
    sizes = magnitudes;
    tolerance = relativeTolerance;
    evaluations = 0;
    Arrays.fill(totals, 0);
    int panels = (int) (2 * reach * PANELS_PER_UNIT);
    double width = 2 * reach / panels;
    boolean met = functions.evaluate(-reach, outer[2]);
    for (int panel = 0; panel < panels && met; panel++) {
      double from = panel * width - reach;
      System.arraycopy(outer[2], 0, outer[0], 0, totals.length);
      met =
          functions.evaluate(from + width / 2, outer[1])
              && functions.evaluate(from + width, outer[2])
              && add(from, width, outer[0], outer[1], outer[2], 0);
    }
    return met;
  }

  double[] totals() {
    return totals;
  }

  private boolean add(double from, double width, double[] a, double[] m, double[] b, int depth) {
    double[] left = quarters[depth][0];
    double[] right = quarters[depth][1];
    evaluations += 2;
    if (!functions.evaluate(from + width / 4, left)
        || !functions.evaluate(from + 3 * width / 4, right)) {
      return false;
    }
    boolean accurate = true;
    for (int i = 0; i < totals.length; i++) {
      accurate &= Math.abs(change(width, a, left, m, right, b, i)) <= SHARE * tolerance * sizes[i];
    }
    if (totals.length > 1 && Math.abs(b[0] - a[0]) > JUMP * sizes[0]) {
      if (width < NARROW) {
        return false;
      }
      accurate &= Math.abs(change(1, a, left, m, right, b, 0)) < Math.abs(b[0] - a[0]) / 24;
    }
    if (accurate) {
      for (int i = 0; i < totals.length; i++) {
        totals[i] += width * (7 * (a[i] + b[i]) + 32 * (left[i] + right[i]) + 12 * m[i]) / 90;
      }
      return true;
    }
    return depth < DEEPEST
        && evaluations < MOST_EVALUATIONS
        && add(from, width / 2, a, left, m, depth + 1)
        && add(from + width / 2, width / 2, m, right, b, depth + 1);
  }

  /** By how much the rule on two halves differs from that on the whole. */
  private static double change(
      double width, double[] a, double[] left, double[] m, double[] right, double[] b, int i) {
    return width * (a[i] + b[i] - 4 * (left[i] + right[i]) + 6 * m[i]) / 12;
  }
}
