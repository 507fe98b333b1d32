package org.alea.math.solvers;

import java.util.Arrays;

/**
 * The backward differentiation formulas of orders 1 to 5, for stiff systems, at quasi-constant
 * steps (Shampine and Reichelt, The MATLAB ODE Suite, section 2).
 *
 * <p>A step of order k corrects the extrapolated state p by the d for which d = c f(p + d) - ψ,
 * where c = h / γ[k] and ψ = Σ γ[j] ∇ʲy / γ[k]. Newton's method finds it for y. The sensitivities'
 * equations are linear, and are then solved exactly with the Jacobian at the new y.
 */
public final class BackwardDifferences extends OdeSolver {
  private static final double[] GAMMA = {0, 1, 3.0 / 2, 11.0 / 6, 25.0 / 12, 137.0 / 60};
  private static final int NEWTON_ITERATIONS = 4;
  private static final double NEWTON_TOLERANCE = 0.03;
  private static final double SAFETY = 0.75;
  private static final double LEAST_FACTOR = 0.2;
  private static final double MOST_FACTOR = 10;

  private final DifferenceTable table;
  private final LinearSystem newton;
  private final double[] state;
  private final double[] slope;
  private final double[] history;
  private final double[] correction;
  private final double[] weights;
  private int order;
  private int equalSteps;
  private double length;

  /** The c for which I - cJ is factored, or NaN. */
  private double factored;

  /** A solver for this system. */
  public BackwardDifferences(Sensitivities system) {
    super(system);
    table = new DifferenceTable(system.size);
    newton = new LinearSystem(system.dimension);
    state = new double[system.size];
    slope = new double[system.size];
    history = new double[system.size];
    correction = new double[system.size];
    weights = new double[system.size];
  }

  @Override
  void begin(double[] initial) {
    linearize(time, initial);
    system.sensitivitySlopes(initial, slope);
    weigh(initial);
    // Moves the state by about its tolerance; a step can grow tenfold at a time.
    length = Math.min((end - time) * 1e-6, 1 / norm(slope, system.size));
    length = Math.max(length, 16 * Math.ulp(time));
    table.start(initial, slope, length);
    order = 1;
    equalSteps = 0;
  }

  @Override
  void step() {
    weigh(table.rows[0]);
    if (equalSteps > order) {
      chooseOrderAndLength();
    }
    for (int failures = 0; ; failures++) {
      double next = timeAfter(length);
      if (length > end - time) {
        rescale((end - time) / length);
      }
      double error = correct(next) ? norm(correction, system.size) / (order + 1) : Double.NaN;
      if (error <= 1) {
        table.append(order, correction);
        time = next;
        equalSteps++;
        return;
      }
      double factor = factorFor(error, order);
      // Repeated failure suggests a kink, across which the history misleads.
      order = failures > 0 ? Math.max(1, order - 1) : order;
      rescale(factor > LEAST_FACTOR ? factor : LEAST_FACTOR);
    }
  }

  private void chooseOrderAndLength() {
    int best = order;
    double longest = 0;
    for (int k = Math.max(1, order - 1);
        k <= Math.min(order + 1, DifferenceTable.HIGHEST_ORDER);
        k++) {
      double factor = factorFor(norm(table.rows[k + 1], system.size) / (k + 1), k);
      if (factor > longest) {
        longest = factor;
        best = k;
      }
    }
    order = best;
    rescale(Math.clamp(longest, LEAST_FACTOR, MOST_FACTOR));
  }

  private static double factorFor(double error, int order) {
    return SAFETY * Math.pow(error, -1.0 / (order + 1));
  }

  private void rescale(double factor) {
    table.rescale(order, factor);
    length *= factor;
    equalSteps = 0;
  }

  /** Finds the correction for a step to {@code next}; false if the step is too long for that. */
  private boolean correct(double next) {
    double c = length / GAMMA[order];
    Arrays.fill(history, 0);
    for (int j = 1; j <= order; j++) {
      DifferenceTable.addMultiple(GAMMA[j] / GAMMA[order], table.rows[j], history, 0);
    }
    table.evaluate(order, 1, state, 0);
    if (!iterate(next, c)) {
      table.evaluate(order, 1, state, 0);
      linearize(next, state);
      if (!iterate(next, c)) {
        return false;
      }
    }
    int n = system.dimension;
    if (system.size == n) {
      return true;
    }
    linearize(next, state);
    factor(c);
    system.sensitivitySlopes(state, slope);
    for (int i = n; i < system.size; i++) {
      correction[i] = c * slope[i] - history[i];
    }
    for (int start = n; start < system.size; start += n) {
      newton.solve(correction, start);
    }
    return true;
  }

  /** Newton's method for y, with the latest Jacobian. */
  private boolean iterate(double next, double c) {
    int n = system.dimension;
    factor(c);
    Arrays.fill(correction, 0, n, 0);
    double previous = Double.POSITIVE_INFINITY;
    for (int iteration = 0; iteration < NEWTON_ITERATIONS; iteration++) {
      system.field.evaluate(next, state, slope);
      double[] update = slope;
      for (int i = 0; i < n; i++) {
        update[i] = c * slope[i] - history[i] - correction[i];
      }
      newton.solve(update, 0);
      double size = norm(update, n);
      if (!(size < previous)) {
        return false;
      }
      for (int i = 0; i < n; i++) {
        state[i] += update[i];
        correction[i] += update[i];
      }
      double remaining = iteration == 0 ? size : size * size / (previous - size);
      if (remaining < NEWTON_TOLERANCE) {
        return true;
      }
      previous = size;
    }
    return false;
  }

  private void linearize(double when, double[] at) {
    system.field.linearize(when, at, slope, system.jacobian);
    factored = Double.NaN;
  }

  /**
   * Where the Jacobian is of no use, as that of a root at 0, the iteration is a fixed-point one.
   */
  private void factor(double c) {
    if (factored != c && !newton.factor(1, -c, system.jacobian, system.rowLength)) {
      newton.setIdentity();
    }
    factored = c;
  }

  private void weigh(double[] around) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] = 1 / (absoluteTolerance + relativeTolerance * Math.abs(around[i]));
    }
  }

  /** The largest of the first {@code count} elements, in units of their tolerances. */
  private double norm(double[] values, int count) {
    double largest = 0;
    for (int i = 0; i < count; i++) {
      largest = Math.max(largest, Math.abs(values[i]) * weights[i]);
    }
    return largest;
  }

  @Override
  void interpolate(double when, double[] states, int offset) {
    table.evaluate(order, (when - time) / length, states, offset);
  }
}
