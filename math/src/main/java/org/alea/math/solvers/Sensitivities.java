package org.alea.math.solvers;

import java.util.Arrays;

/**
 * The equation y' = f(t, y; θ) together with its forward sensitivities, s' = (∂f/∂y) s + ∂f/∂θ.
 *
 * <p>The state is a sequence of blocks as long as y: y itself, the sensitivities to the initial
 * conditions, which lack the last term, and one for each parameter.
 */
public final class Sensitivities {
  final VectorField field;
  final int dimension;
  final int rowLength;
  final int size;

  /** The partials at the latest linearization. */
  final double[] jacobian;

  private final int firstParameterBlock;
  private final int blocks;

  /** The system for the field's present sizes, and this many initial conditions. */
  public Sensitivities(VectorField field, int initialConditions) {
    this.field = field;
    this.dimension = field.dimension();
    this.rowLength = dimension + field.parameters();
    this.firstParameterBlock = 1 + initialConditions;
    this.blocks = firstParameterBlock + field.parameters();
    this.size = Math.multiplyExact(blocks, dimension);
    this.jacobian = new double[Math.multiplyExact(dimension, rowLength)];
  }

  /** The length of the state. */
  public int size() {
    return size;
  }

  /** Writes the derivative of the whole state. */
  void slope(double t, double[] state, double[] slope) {
    if (blocks == 1) {
      field.evaluate(t, state, slope);
    } else if (!field.slopes(t, state, firstParameterBlock - 1, slope)) {
      field.linearize(t, state, slope, jacobian);
      sensitivitySlopes(state, slope);
    }
  }

  /** Writes the derivative of every block but the first, from the latest linearization. */
  void sensitivitySlopes(double[] state, double[] slope) {
    int n = dimension;
    int firstParameter = firstParameterBlock * n;
    Arrays.fill(slope, n, firstParameter, 0);
    for (int i = 0; i < n; i++) {
      int row = i * rowLength;
      for (int at = firstParameter + i, column = row + n; at < size; at += n, column++) {
        slope[at] = jacobian[column];
      }
      for (int k = 0; k < n; k++) {
        addFlow(jacobian[row + k], state, k, slope, i);
      }
    }
  }

  /** In every block but the first, adds a multiple of one element to the slope of another. */
  private void addFlow(double partial, double[] state, int from, double[] slope, int to) {
    if (partial == 0) {
      return;
    }
    boolean finite = Double.isFinite(partial);
    for (int start = dimension; start < size; start += dimension) {
      // A state that does not move contributes nothing, even where its partial is infinite.
      if (finite || state[start + from] != 0) {
        slope[start + to] += partial * state[start + from];
      }
    }
  }
}
