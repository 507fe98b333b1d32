package org.alea.nuts.trajectory;

import org.alea.api.Evaluator;

/** A position with its log density and gradient. Transitions overwrite it and swap its arrays. */
public final class Point {
  private double[] position;
  private double[] gradient;
  private double logDensity;
  private double energy;

  /** Takes over the arrays. */
  public Point(double[] position, double[] gradient, double logDensity) {
    this.position = position;
    this.gradient = gradient;
    this.logDensity = logDensity;
  }

  /** Returns the position, in an array that a later transition reuses. */
  public double[] position() {
    return position;
  }

  /** Returns the gradient of the log density, in an array that a later transition reuses. */
  public double[] gradient() {
    return gradient;
  }

  /** Returns the log density. */
  public double logDensity() {
    return logDensity;
  }

  /** Returns the Hamiltonian with the momentum that the trajectory had here. */
  public double energy() {
    return energy;
  }

  void set(double[] newPosition, double[] newGradient, double newLogDensity, double newEnergy) {
    System.arraycopy(newPosition, 0, position, 0, position.length);
    System.arraycopy(newGradient, 0, gradient, 0, gradient.length);
    logDensity = newLogDensity;
    energy = newEnergy;
  }

  /** Goes to a copy of a position, and evaluates the model there. */
  public void moveTo(double[] newPosition, Evaluator evaluator) {
    System.arraycopy(newPosition, 0, position, 0, position.length);
    logDensity = evaluator.logDensityGradient(position, gradient);
  }

  void setEnergy(double newEnergy) {
    energy = newEnergy;
  }

  /** Becomes the other point, which is left with spare arrays. */
  void take(Point other) {
    double[] sparePosition = position;
    double[] spareGradient = gradient;
    position = other.position;
    gradient = other.gradient;
    logDensity = other.logDensity;
    energy = other.energy;
    other.position = sparePosition;
    other.gradient = spareGradient;
  }
}
