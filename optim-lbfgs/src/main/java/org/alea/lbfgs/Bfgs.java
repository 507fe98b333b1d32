package org.alea.lbfgs;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.InputException;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;

/** BFGS with the whole inverse Hessian, for up to 2,000 coordinates. */
public final class Bfgs implements Optimizer {
  /** Creates the plugin. */
  public Bfgs() {}

  @Override
  public String name() {
    return "bfgs";
  }

  @Override
  public String description() {
    return "BFGS with a dense matrix, which also follows kinks";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(Lbfgs.TOLERANCE);
  }

  @Override
  public Ascent start(
      Objective objective, double[] point, Options options, RandomGenerator random) {
    if (objective.noisy()) {
      throw new InputException("bfgs needs exact gradients; choose a stochastic optimizer");
    }
    if (point.length > BfgsAscent.MOST_DIMENSIONS) {
      throw new InputException(
          "bfgs takes at most %d parameters, and there are %d; use lbfgs"
              .formatted(BfgsAscent.MOST_DIMENSIONS, point.length));
    }
    return new BfgsAscent(objective, point, options.get(Lbfgs.TOLERANCE));
  }
}
