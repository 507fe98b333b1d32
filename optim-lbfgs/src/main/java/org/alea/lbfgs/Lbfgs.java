package org.alea.lbfgs;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.InputException;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;

/** Limited-memory BFGS (Nocedal and Wright, Numerical Optimization, chapter 7). */
public final class Lbfgs implements Optimizer {
  private static final Option<Integer> HISTORY =
      Option.integer("history", 20, "Steps from which the curvature is estimated")
          .atLeast(1)
          .atMost(1000);

  static final Option<Double> TOLERANCE =
      Option.real("tolerance", 1e-6, "Distance from the maximum at which to stop, in its own sds")
          .above(0);

  /**
   * Beyond 250,000 coordinates the usual history would cost more than the gradients that it saves.
   */
  private static int history(Options options, int dimension) {
    int usual = options.get(HISTORY);
    return options.has(HISTORY) ? usual : Math.clamp(5_000_000 / Math.max(1, dimension), 5, usual);
  }

  /** Creates the plugin. */
  public Lbfgs() {}

  @Override
  public String name() {
    return "lbfgs";
  }

  @Override
  public String description() {
    return "Limited-memory BFGS with a Wolfe line search";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(HISTORY, TOLERANCE);
  }

  @Override
  public int rank() {
    return 1;
  }

  @Override
  public Ascent start(
      Objective objective, double[] point, Options options, RandomGenerator random) {
    if (objective.noisy()) {
      throw new InputException("lbfgs needs exact gradients; choose a stochastic optimizer");
    }
    return new KinkedAscent(
        objective, point, history(options, point.length), options.get(TOLERANCE));
  }
}
