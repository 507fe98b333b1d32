package org.alea.sgd;

import org.alea.api.Options;

/** AdaGrad (Duchi, Hazan and Singer, 2011). */
public final class AdaGrad extends GradientMethod {
  /** Creates the plugin. */
  public AdaGrad() {
    super("adagrad", "Steps divided by the root of the sum of all squared gradients", 1);
  }

  @Override
  Rule rule(int dimension, Options options) {
    double[] squares = new double[dimension];
    return (_, gradient) -> {
      for (int i = 0; i < dimension; i++) {
        squares[i] += gradient[i] * gradient[i];
        gradient[i] /= Math.sqrt(squares[i]) + TINY;
      }
    };
  }
}
