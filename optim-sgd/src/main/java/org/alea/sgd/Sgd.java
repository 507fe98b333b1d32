package org.alea.sgd;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;

/** Steps along the gradient that shrink as Robbins and Monro (1951) ask. */
public final class Sgd extends GradientMethod {
  /** Creates the plugin. */
  public Sgd() {
    super("sgd", "Plain stochastic gradient ascent with Robbins-Monro steps", 0.3);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LEARNING_RATE, AVERAGE, TOLERANCE, DECAY);
  }

  @Override
  Rule rule(int dimension, Options options) {
    double decay = options.get(DECAY);
    return (iteration, gradient) -> {
      double size = Math.pow(1 + (iteration - 1) / 100.0, -decay);
      for (int i = 0; i < dimension; i++) {
        gradient[i] *= size;
      }
    };
  }
}
