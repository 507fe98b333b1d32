package org.alea.math.solvers;

/** A function f(t, y; θ) of a scalar and a vector, which holds its parameters θ itself. */
public interface VectorField {

  /** The length of y. Arrays that are passed for y or f may be longer. */
  int dimension();

  /** The length of θ. */
  int parameters();

  /** Writes f. */
  void evaluate(double t, double[] y, double[] f);

  /** Writes f and, for each of its elements, a row of its partials by y and then by θ. */
  void linearize(double t, double[] y, double[] f, double[] jacobian);

  /**
   * Writes the derivative of a whole state of {@link Sensitivities} without forming the Jacobian,
   * or returns false if it can't. A field is always asked with the same number of conditions.
   */
  boolean slopes(double t, double[] state, int initialConditions, double[] slopes);
}
