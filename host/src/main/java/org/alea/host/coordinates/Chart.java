package org.alea.host.coordinates;

import org.alea.api.Reparameterization;

/** One thread's mapping, with room for a position and its gradient. */
public final class Chart {
  private final Reparameterization.Mapping mapping;
  private final double[] position;
  private final double[] gradient;
  private double logJacobian;

  /** A log density of the model's own coordinates. */
  @FunctionalInterface
  public interface Density {
    double logDensityGradient(double[] position, double[] gradient);
  }

  public Chart(Reparameterization.Coordinates coordinates, int dimension) {
    mapping = coordinates.open();
    position = new double[dimension];
    gradient = new double[dimension];
  }

  /** The model's position at a point, in an array that the next call overwrites. */
  public double[] position(double[] point) {
    logJacobian = mapping.toModel(point, position);
    return position;
  }

  /** That of the latest point. */
  public double logJacobian() {
    return logJacobian;
  }

  /** The point at a position, in a new array. */
  public double[] point(double[] from) {
    double[] point = new double[position.length];
    mapping.fromModel(from, point);
    return point;
  }

  /** A density and its gradient at a point, with the map's log Jacobian or without. */
  public double evaluate(Density density, double[] point, boolean jacobian, double[] result) {
    double logDensity = density.logDensityGradient(position(point), gradient);
    if (Double.isFinite(logDensity)) {
      mapping.pullBack(gradient, jacobian, result);
    }
    return logDensity + (jacobian ? logJacobian : 0);
  }
}
