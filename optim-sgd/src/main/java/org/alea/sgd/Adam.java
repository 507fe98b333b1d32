package org.alea.sgd;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;

/** Adam (Kingma and Ba, 2015). */
public final class Adam extends GradientMethod {
  /** Creates the plugin. */
  public Adam() {
    super("adam", "Momentum, divided by the root mean square of recent gradients", 0.3);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LEARNING_RATE, AVERAGE, TOLERANCE, MOMENTUM);
  }

  @Override
  public int rank() {
    return 1;
  }

  @Override
  Rule rule(int dimension, Options options) {
    return withMomentum(dimension, options.get(MOMENTUM));
  }

  static Rule withMomentum(int dimension, double memory) {
    double squareMemory = 0.99;
    double[] means = new double[dimension];
    double[] squares = new double[dimension];
    return (iteration, gradient) -> {
      double meanFactor = 1 / (1 - Math.pow(memory, (double) iteration));
      double squareFactor = 1 / (1 - Math.pow(squareMemory, (double) iteration));
      for (int i = 0; i < dimension; i++) {
        means[i] = memory * means[i] + (1 - memory) * gradient[i];
        squares[i] = squareMemory * squares[i] + (1 - squareMemory) * gradient[i] * gradient[i];
        gradient[i] = meanFactor * means[i] / (Math.sqrt(squareFactor * squares[i]) + TINY);
      }
    };
  }
}
