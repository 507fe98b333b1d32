package org.alea.sgd;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;

/**
 * The step sizes of Kucukelbir et al. (2017), equation 10. There a gradient is part of its own
 * normalizer, which damps large gradients and so inflates ADVI's sds. Here it is left out by
 * default, and only a gradient that dwarfs the earlier ones is cut back.
 */
public final class AdviSteps extends GradientMethod {
  /** Creates the plugin. */
  public AdviSteps() {
    super("advi-steps", "The step-size sequence of the original ADVI", 1);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LEARNING_RATE, AVERAGE, TOLERANCE, NORMALIZER);
  }

  @Override
  Rule rule(int dimension, Options options) {
    boolean current = options.get(NORMALIZER).equals("current");
    double[] squares = new double[dimension];
    return (iteration, gradient) -> {
      double size = 1 / Math.sqrt((double) iteration);
      for (int i = 0; i < dimension; i++) {
        double square = gradient[i] * gradient[i];
        double earlier = iteration == 1 ? square : squares[i];
        squares[i] = 0.9 * earlier + 0.1 * square;
        double step = gradient[i] / (1 + Math.sqrt(current ? squares[i] : earlier));
        gradient[i] = size * Math.clamp(step, -10, 10);
      }
    };
  }
}
