package org.alea.math.solvers;

import java.util.Arrays;

/**
 * Finds a root of f(y; θ) by Powell's dogleg method with exact Jacobians: Newton's step where it
 * lies within a trust region, and otherwise a step bent towards steepest descent (Nocedal and
 * Wright, Numerical Optimization, 11.2). Each unknown is scaled by its column of the Jacobian.
 */
public final class Dogleg {
  private static final double FIRST_RADIUS = 100;
  private static final double LEAST_GAIN = 1e-4;
  private static final double ROUNDING = 1e-13;

  private final VectorField field;
  private final int n;
  private final int rowLength;
  private final LinearSystem linear;
  private final double[] jacobian;
  private final double[] residual;
  private final double[] scales;
  private final double[] step;
  private final double[] descent;
  private final double[] trial;
  private final double[] image;

  /** A solver for the field's present sizes. It passes 0 for the field's scalar. */
  public Dogleg(VectorField field) {
    this.field = field;
    this.n = field.dimension();
    this.rowLength = n + field.parameters();
    this.linear = new LinearSystem(n);
    this.jacobian = new double[Math.multiplyExact(n, rowLength)];
    this.residual = new double[n];
    this.scales = new double[n];
    this.step = new double[n];
    this.descent = new double[n];
    this.trial = new double[n];
    this.image = new double[n];
  }

  /**
   * Replaces the guess {@code y} with a root. It stops when the residual is within {@code
   * functionTolerance} and a step changes y by less than {@code relativeTolerance}.
   *
   * @throws SolverException if the residual's norm stays above {@code functionTolerance}
   */
  public void solve(
      double[] y, double relativeTolerance, double functionTolerance, double maxSteps) {
    Arrays.fill(scales, 0);
    double norm = linearize(y);
    double radius = FIRST_RADIUS * Math.max(scaledNorm(y), norm);
    long steps = 0;
    while (norm > 0 && steps < maxSteps) {
      double length = propose(radius);
      if (!(length > Math.ulp(1.0) * scaledNorm(y))) {
        break;
      }
      steps++;
      double gain = gain(y, norm);
      radius = gain > 0.75 ? Math.max(radius, 2 * length) : gain > 0.25 ? radius : length / 2;
      if (gain > LEAST_GAIN) {
        System.arraycopy(trial, 0, y, 0, n);
        norm = linearize(y);
      }
      if (norm <= functionTolerance && length <= relativeTolerance * scaledNorm(y)) {
        return;
      }
    }
    if (!(norm <= functionTolerance) && !isRounding(y, functionTolerance)) {
      throw new SolverException(
          "no root was found: after %s steps (max_num_steps is %s) the function's norm is %s,"
                  .formatted(steps, (long) maxSteps, norm)
              + " above the tolerance "
              + functionTolerance);
    }
  }

  /** Whether each residual is within the tolerance, or what the last bits of y would change. */
  private boolean isRounding(double[] y, double functionTolerance) {
    for (int i = 0; i < n; i++) {
      double size = 0;
      for (int j = 0; j < n; j++) {
        size += Math.abs(jacobian[i * rowLength + j] * y[j]);
      }
      double allowed = Math.max(functionTolerance / n, Double.isFinite(size) ? ROUNDING * size : 0);
      if (!(Math.abs(residual[i]) <= allowed)) {
        return false;
      }
    }
    return true;
  }

  /** Writes the latest root's derivative by each parameter in turn: -(∂f/∂y)⁻¹ ∂f/∂θ. */
  public void sensitivities(double[] into, int offset) {
    if (!linear.factor(0, -1, jacobian, rowLength)) {
      throw new SolverException("the Jacobian is singular at the root, which so has no derivative");
    }
    for (int column = n; column < rowLength; column++) {
      int start = offset + (column - n) * n;
      for (int i = 0; i < n; i++) {
        into[start + i] = jacobian[i * rowLength + column];
      }
      linear.solve(into, start);
    }
  }

  /** Moves the linear model to y, and returns the residual's norm. */
  private double linearize(double[] y) {
    field.linearize(0, y, residual, jacobian);
    for (int j = 0; j < n; j++) {
      for (int i = 0; i < n; i++) {
        image[i] = jacobian[i * rowLength + j];
      }
      double column = norm(image);
      scales[j] = Math.max(scales[j], column == 0 && scales[j] == 0 ? 1 : column);
    }
    return norm(residual);
  }

  /** Sets the step for a trust region, and returns its scaled length. */
  private double propose(double radius) {
    System.arraycopy(residual, 0, step, 0, n);
    boolean regular = linear.factor(0, -1, jacobian, rowLength);
    if (regular) {
      linear.solve(step, 0);
      if (scaledNorm(step) <= radius) {
        return scaledNorm(step);
      }
    }
    double cauchy = cauchyPoint();
    if (!regular || cauchy >= radius || !Double.isFinite(scaledNorm(step))) {
      for (int i = 0; i < n; i++) {
        step[i] = descent[i] * Math.min(1, radius / cauchy);
      }
      return scaledNorm(step);
    }
    // The line from the Cauchy point to Newton's leaves the region at the root of a quadratic.
    double along = 0;
    for (int i = 0; i < n; i++) {
      step[i] -= descent[i];
    }
    double leg = scaledNorm(step);
    for (int i = 0; i < n; i++) {
      along += scales[i] * descent[i] * (scales[i] * step[i] / leg);
    }
    double reach = Math.sqrt(along * along + (radius - cauchy) * (radius + cauchy)) - along;
    for (int i = 0; i < n; i++) {
      step[i] = descent[i] + reach / leg * step[i];
    }
    return radius;
  }

  /** Sets the model's minimum along steepest descent, and returns its scaled length. */
  private double cauchyPoint() {
    for (int j = 0; j < n; j++) {
      double gradient = 0;
      for (int i = 0; i < n; i++) {
        gradient += jacobian[i * rowLength + j] / scales[j] * residual[i];
      }
      descent[j] = -gradient / scales[j];
    }
    multiply(descent);
    double ratio = scaledNorm(descent) / norm(image);
    for (int j = 0; j < n; j++) {
      descent[j] *= ratio * ratio;
    }
    return scaledNorm(descent);
  }

  /** Tries the step: the fall in the squared residual, over the fall that the model predicts. */
  private double gain(double[] y, double norm) {
    multiply(step);
    for (int i = 0; i < n; i++) {
      trial[i] = y[i] + step[i];
      image[i] += residual[i];
    }
    double predicted = norm(image) / norm;
    field.evaluate(0, trial, image);
    double actual = norm(image) / norm;
    return actual < 1 ? (1 - actual * actual) / Math.abs(1 - predicted * predicted) : 0;
  }

  private void multiply(double[] direction) {
    for (int i = 0; i < n; i++) {
      double sum = 0;
      for (int j = 0; j < n; j++) {
        sum += jacobian[i * rowLength + j] * direction[j];
      }
      image[i] = sum;
    }
  }

  private double scaledNorm(double[] values) {
    double sum = 0;
    for (int i = 0; i < n; i++) {
      double scaled = scales[i] * values[i];
      sum += scaled * scaled;
    }
    return Math.sqrt(sum);
  }

  private static double norm(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value * value;
    }
    return Math.sqrt(sum);
  }
}
