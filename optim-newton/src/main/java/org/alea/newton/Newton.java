package org.alea.newton;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.InputException;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;

/** Newton's method, damped as Levenberg and Marquardt's is where the density is not concave. */
public final class Newton implements Optimizer {
  private static final int MOST_DIMENSIONS = 3000;

  private static final Option<Double> TOLERANCE =
      Option.real("tolerance", 1e-6, "Distance from the maximum at which to stop, in its own sds")
          .above(0);

  /** Creates the plugin. */
  public Newton() {}

  @Override
  public String name() {
    return "newton";
  }

  @Override
  public String description() {
    return "Newton's method with the exact Hessian";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TOLERANCE);
  }

  @Override
  public Ascent start(
      Objective objective, double[] point, Options options, RandomGenerator random) {
    if (objective.noisy()) {
      throw new InputException("newton needs exact gradients; choose a stochastic optimizer");
    }
    if (point.length > MOST_DIMENSIONS) {
      throw new InputException(
          "newton takes at most %d parameters, and the model has %d; use lbfgs"
              .formatted(MOST_DIMENSIONS, point.length));
    }
    return new NewtonAscent(objective, point, options.get(TOLERANCE));
  }
}
