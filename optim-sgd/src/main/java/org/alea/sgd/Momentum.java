package org.alea.sgd;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;

/** Polyak's heavy ball: steps along a moving average of the gradients. */
public final class Momentum extends GradientMethod {
  /** Creates the plugin. */
  public Momentum() {
    super("momentum", "Stochastic gradient ascent with momentum", 0.3);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LEARNING_RATE, AVERAGE, TOLERANCE, MOMENTUM);
  }

  @Override
  Rule rule(int dimension, Options options) {
    double memory = options.get(MOMENTUM);
    double[] velocity = new double[dimension];
    return (_, gradient) -> {
      for (int i = 0; i < dimension; i++) {
        velocity[i] = memory * velocity[i] + (1 - memory) * gradient[i];
        gradient[i] = velocity[i];
      }
    };
  }
}
