package org.alea.math.solvers;

/** An adaptive integrator with dense output. One instance solves one problem after another. */
public abstract sealed class OdeSolver permits DormandPrince, BackwardDifferences {
  final Sensitivities system;
  double relativeTolerance;
  double absoluteTolerance;
  double time;
  double end;

  OdeSolver(Sensitivities system) {
    this.system = system;
  }

  /** Starts from {@code state} at time {@code from}. The field is never asked beyond {@code to}. */
  public final void start(
      double[] state, double from, double to, double relative, double absolute) {
    time = from;
    end = to;
    relativeTolerance = relative;
    absoluteTolerance = absolute;
    begin(state);
  }

  /**
   * Writes the state at {@code when}, which is after the start and not before an earlier request.
   *
   * @throws SolverException if it takes more than {@code maxSteps} further steps, or is out of
   *     reach
   */
  public final void advance(double when, double maxSteps, double[] states, int offset) {
    for (long steps = 1; time < when; steps++) {
      if (steps > maxSteps) {
        throw new SolverException(
            "the time "
                + when
                + " was not reached in max_num_steps = "
                + (long) maxSteps
                + " steps");
      }
      step();
    }
    interpolate(when, states, offset);
  }

  abstract void begin(double[] state);

  /** Takes one accepted step. */
  abstract void step();

  /** Writes the state at a time within the latest step. */
  abstract void interpolate(double when, double[] states, int offset);

  /** Where a step of this length ends. */
  final double timeAfter(double length) {
    double next = length >= end - time ? end : time + length;
    if (!(next > time)) {
      throw new SolverException(
          "no step from the time "
              + time
              + " meets the tolerances; the solution or its derivative may not be finite there");
    }
    return next;
  }
}
