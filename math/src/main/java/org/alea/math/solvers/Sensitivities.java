package org.alea.math.solvers;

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
    for (int block = 1; block < blocks; block++) {
      int start = block * n;
      int parameter = block - firstParameterBlock;
      for (int i = 0; i < n; i++) {
        int row = i * rowLength;
        double sum = parameter < 0 ? 0 : jacobian[row + n + parameter];
        for (int k = 0; k < n; k++) {
          // A state that does not move contributes nothing, even where its partial is infinite.
          double sensitivity = state[start + k];
          sum += sensitivity == 0 ? 0 : jacobian[row + k] * sensitivity;
        }
        slope[start + i] = sum;
      }
    }
  }
}
