package org.alea.nuts.trajectory;

import org.alea.api.Evaluator;
import org.alea.nuts.metric.Metric;

/** One end of a trajectory, which the leapfrog integrator moves in place. */
final class Leapfrog {
  private final Evaluator evaluator;
  private final double[] position;
  private final double[] gradient;
  private final double[] force;
  private final double[] momentum;
  private double logDensity;
  private double energy;

  Leapfrog(Evaluator evaluator, int dimension) {
    this.evaluator = evaluator;
    position = new double[dimension];
    gradient = new double[dimension];
    force = new double[dimension];
    momentum = new double[dimension];
  }

  /** The momentum at this end between subtrees. Within one, each leaf's is kept by the subtree. */
  double[] momentum() {
    return momentum;
  }

  /** Moves to a point, at which the Hamiltonian is given, and leaves the momentum. */
  void startAt(Point point, Metric metric, double hamiltonian) {
    energy = hamiltonian;
    System.arraycopy(point.position(), 0, position, 0, position.length);
    metric.force(point.gradient(), force);
  }

  /** Copies an end that has not moved yet. */
  void startLike(Leapfrog other) {
    moveTo(other);
    System.arraycopy(other.momentum, 0, momentum, 0, momentum.length);
  }

  /** Takes another's place, but not its momentum. */
  void moveTo(Leapfrog other) {
    System.arraycopy(other.position, 0, position, 0, position.length);
    System.arraycopy(other.force, 0, force, 0, force.length);
    energy = other.energy;
  }

  /** The Hamiltonian after the latest step. */
  double energy() {
    return energy;
  }

  /**
   * Takes one step, backward in time if it is negative.
   *
   * @param from the momentum before it
   * @param to receives the momentum after it
   * @return the Hamiltonian; positive infinity where the density or its gradient is not finite
   */
  double step(Metric metric, double step, double[] from, double[] to) {
    metric.kickAndDrift(step, from, force, to, position);
    logDensity = evaluator.logDensityGradient(position, gradient);
    double hamiltonian = metric.kick(step, gradient, force, to) - logDensity;
    energy = Double.isFinite(hamiltonian) ? hamiltonian : Double.POSITIVE_INFINITY;
    return energy;
  }

  double logDensity() {
    return logDensity;
  }

  void copyTo(Point point, double hamiltonian) {
    point.set(position, gradient, logDensity, hamiltonian);
  }
}
