package org.alea.lbfgs;

import java.util.Arrays;
import org.alea.math.linalg.Rows;

/**
 * An estimate of minus the inverse Hessian from the latest steps. It starts from a diagonal that is
 * itself updated (Gilbert and Lemaréchal, 1989), so coordinates may differ widely in scale.
 */
final class Curvature {
  private final double[][] steps;
  private final double[][] falls;
  private final double[] products;
  private final double[] weights;
  private final double[] diagonal;
  private int count;
  private int next;

  Curvature(int dimension, int history) {
    steps = new double[history][];
    falls = new double[history][];
    products = new double[history];
    weights = new double[history];
    diagonal = new double[dimension];
  }

  static double dot(double[] a, double[] b) {
    return Rows.dot(a, 0, b, 0, a.length);
  }

  boolean isEmpty() {
    return count == 0;
  }

  void forget() {
    count = 0;
  }

  /** Learns from a step and the fall of the gradient along it, unless that is not concave. */
  void add(double[] step, double[] fall) {
    double product = dot(step, fall);
    if (!(product > 0) || !Double.isFinite(product / dot(fall, fall))) {
      return;
    }
    if (count == 0) {
      Arrays.fill(diagonal, product / dot(fall, fall));
    }
    updateDiagonal(step, fall, product);
    if (steps[next] == null) {
      steps[next] = new double[step.length];
      falls[next] = new double[step.length];
    }
    System.arraycopy(step, 0, steps[next], 0, step.length);
    System.arraycopy(fall, 0, falls[next], 0, step.length);
    products[next] = product;
    next = (next + 1) % steps.length;
    count = Math.min(count + 1, steps.length);
  }

  private void updateDiagonal(double[] step, double[] fall, double product) {
    double fallSquare = 0;
    double stepSquare = 0;
    for (int i = 0; i < diagonal.length; i++) {
      fallSquare += diagonal[i] * fall[i] * fall[i];
      stepSquare += step[i] * step[i] / diagonal[i];
    }
    for (int i = 0; i < diagonal.length; i++) {
      double share = step[i] * step[i] / diagonal[i] / stepSquare;
      double updated = product / (fallSquare * (1 - share) / diagonal[i] + fall[i] * fall[i]);
      if (updated > 0 && Double.isFinite(updated)) {
        diagonal[i] = updated;
      }
    }
  }

  /** Writes the quasi-Newton step for a gradient, by the two-loop recursion. */
  void solve(double[] gradient, double[] direction) {
    System.arraycopy(gradient, 0, direction, 0, gradient.length);
    for (int age = 1; age <= count; age++) {
      int k = Math.floorMod(next - age, steps.length);
      weights[k] = dot(steps[k], direction) / products[k];
      addScaled(-weights[k], falls[k], direction);
    }
    for (int i = 0; i < direction.length; i++) {
      direction[i] *= diagonal[i];
    }
    for (int age = count; age >= 1; age--) {
      int k = Math.floorMod(next - age, steps.length);
      addScaled(weights[k] - dot(falls[k], direction) / products[k], steps[k], direction);
    }
  }

  private static void addScaled(double factor, double[] x, double[] y) {
    for (int i = 0; i < y.length; i++) {
      y[i] += factor * x[i];
    }
  }
}
