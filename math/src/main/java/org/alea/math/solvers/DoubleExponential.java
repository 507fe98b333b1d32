package org.alea.math.solvers;

import java.util.Arrays;
import org.alea.math.special.Elementary;
import org.jspecify.annotations.Nullable;

/**
 * Integrates several functions at once by the trapezoidal rule in t, after a substitution under
 * which they die off doubly exponentially (Takahasi and Mori, 1974): tanh(π/2 sinh t) for a finite
 * range and exp(π/2 sinh t) for a half-line. A singularity at an end does no harm, and a range that
 * holds 0 is split there. Where a kink keeps the rule from settling, {@link Bisection} takes over.
 */
public final class DoubleExponential {
  private static final int FIRST_JUDGED_LEVEL = 4;
  private static final int BISECTION_LEVEL = 8;
  private static final int LAST_LEVEL = 13;

  /** A sum that is still 0 may have missed a narrow peak, and is believed only from this level. */
  private static final int ZERO_LEVEL = 9;

  /** Up to here every node is visited; beyond, until the terms are negligible. */
  private static final double INNER_REACH = 3;

  /** Beyond this, a node's distance from its end overflows or underflows. */
  private static final double FINITE_REACH = 6.1;

  private static final double INFINITE_REACH = 6.7;
  private static final double NEGLIGIBLE = 1e-18;

  private final Integrand integrand;
  private final double[] terms;
  private final double[] sums;
  private final double[] magnitudes;
  private final double[] estimates;
  private final double[] edge;
  private final double[] lost;
  private final double[] sizes;
  private @Nullable Bisection bisection;
  private double from;
  private double to;
  private boolean withComplement;

  /** The functions to integrate. */
  @FunctionalInterface
  public interface Integrand {
    /**
     * Writes their values at x.
     *
     * @param complement the nearer end less x, without rounding; NaN if a limit is infinite
     */
    void evaluate(double x, double complement, double[] values);
  }

  /** An integrator for {@code count} functions. */
  public DoubleExponential(Integrand integrand, int count) {
    this.integrand = integrand;
    terms = new double[count];
    sums = new double[count];
    magnitudes = new double[count];
    estimates = new double[count];
    edge = new double[count];
    lost = new double[count];
    sizes = new double[count];
  }

  /**
   * Writes the integrals from a to b, where a is not above b.
   *
   * @throws SolverException if an error stays above {@code tolerance} times the integral of the
   *     function's absolute value
   */
  public void integrate(double a, double b, double tolerance, double[] integrals) {
    Arrays.fill(integrals, 0, terms.length, 0);
    withComplement = Double.isFinite(a) && Double.isFinite(b);
    if (a < 0 && b > 0) {
      addPiece(a, 0, tolerance, integrals);
      addPiece(0, b, tolerance, integrals);
    } else if (a < b) {
      addPiece(a, b, tolerance, integrals);
    }
  }

  private void addPiece(double a, double b, double tolerance, double[] integrals) {
    from = a;
    to = b;
    Arrays.fill(sums, 0);
    Arrays.fill(magnitudes, 0);
    if (!evaluate(0)) {
      throw notFinite();
    }
    accumulate();
    double spacing = 1;
    for (int level = 0; level <= LAST_LEVEL; level++) {
      Arrays.fill(lost, 0);
      double stride = level == 0 ? spacing : 2 * spacing;
      boolean whole = walk(spacing, stride);
      whole &= walk(-spacing, -stride);
      int first = magnitudes[0] == 0 ? ZERO_LEVEL : FIRST_JUDGED_LEVEL;
      if (settled(spacing, tolerance) && level >= first) {
        DifferenceTable.addMultiple(1, estimates, integrals, 0);
        return;
      }
      if (level == BISECTION_LEVEL && magnitudes[0] > 0 && bisects(tolerance, integrals)) {
        return;
      }
      if (level == LAST_LEVEL && !whole) {
        throw notFinite();
      }
      spacing /= 2;
    }
    throw new SolverException(
        "the integral from %s to %s, or its derivative, misses the relative tolerance %s;"
                .formatted(a, b, tolerance)
            + " it may diverge, or need splitting where the integrand has a jump");
  }

  /** Adds the piece's integrals by bisection in t, and tells whether they met the tolerance. */
  private boolean bisects(double tolerance, double[] integrals) {
    for (int i = 0; i < sizes.length; i++) {
      if (!(lost[i] <= tolerance * sizes[i])) {
        return false;
      }
    }
    if (bisection == null) {
      bisection = new Bisection(this::evaluateOrFade, sizes.length);
    }
    double reach = Double.isFinite(to - from) ? FINITE_REACH : INFINITE_REACH;
    if (!bisection.integrate(reach, tolerance, sizes)) {
      return false;
    }
    DifferenceTable.addMultiple(1, bisection.totals(), integrals, 0);
    return true;
  }

  /** Far out, where the terms are known to be negligible, one that is not finite counts as 0. */
  private boolean evaluateOrFade(double t, double[] values) {
    boolean finite = evaluate(t);
    for (int i = 0; i < values.length; i++) {
      values[i] = finite ? terms[i] : 0;
    }
    return finite || Math.abs(t) >= INNER_REACH / 2;
  }

  /**
   * Adds one level's new nodes on one side. Far out an integrand often turns into infinity times 0,
   * so the walk ends at a value that is not finite, and the term before counts as error.
   *
   * @return false if it ended so
   */
  private boolean walk(double first, double stride) {
    double reach = Double.isFinite(to - from) ? FINITE_REACH : INFINITE_REACH;
    Arrays.fill(edge, Double.POSITIVE_INFINITY);
    boolean finite = true;
    for (double t = first; finite && Math.abs(t) <= reach; t += stride) {
      finite = evaluate(t);
      if (finite && accumulate() && Math.abs(t) >= INNER_REACH) {
        return true;
      }
    }
    DifferenceTable.addMultiple(1, edge, lost, 0);
    return finite;
  }

  /** Adds the latest terms, and tells whether all were negligible. */
  private boolean accumulate() {
    boolean negligible = true;
    for (int i = 0; i < terms.length; i++) {
      edge[i] = Math.abs(terms[i]);
      sums[i] += terms[i];
      magnitudes[i] += edge[i];
      negligible &= edge[i] <= NEGLIGIBLE * magnitudes[i];
    }
    return negligible;
  }

  /** Renews the estimates, and tells whether they have stopped changing. */
  private boolean settled(double spacing, double tolerance) {
    boolean settled = true;
    for (int i = 0; i < sums.length; i++) {
      double estimate = spacing * sums[i];
      double error = Math.abs(estimate - estimates[i]) + lost[i];
      // A derivative that is only rounding noise is judged by the size of the integral itself.
      sizes[i] = spacing * Math.max(magnitudes[i], tolerance * magnitudes[0]);
      settled &= error <= tolerance * sizes[i];
      estimates[i] = estimate;
    }
    return settled;
  }

  /** Sets the terms f(x(t)) x'(t), and tells whether all are finite. */
  private boolean evaluate(double t) {
    double growth = Elementary.exp(t);
    double u = Math.PI / 4 * (growth - 1 / growth);
    double weight = Math.PI / 4 * (growth + 1 / growth);
    boolean finite = Double.isFinite(to - from);
    double distance;
    if (finite) {
      double small = Elementary.exp(-2 * Math.abs(u));
      distance = (to - from) * small / (1 + small);
      weight *= 2 * distance / (1 + small);
    } else {
      distance = Elementary.exp(u);
      weight *= distance;
    }
    boolean fromLeft = finite ? t < 0 : Double.isFinite(from);
    double x =
        fromLeft
            ? Math.max(from + distance, Math.nextUp(from))
            : Math.min(to - distance, Math.nextDown(to));
    integrand.evaluate(x, !withComplement ? Double.NaN : fromLeft ? -distance : distance, terms);
    boolean usable = true;
    for (int i = 0; i < terms.length; i++) {
      terms[i] *= weight;
      usable &= Double.isFinite(terms[i]);
    }
    return usable;
  }

  private SolverException notFinite() {
    return new SolverException(
        "the integrand, or its derivative, is not finite somewhere between " + from + " and " + to);
  }
}
