package org.alea.sgd;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;

/** What the stochastic optimizers share: all but their {@link Rule}. */
abstract class GradientMethod implements Optimizer {
  /** Keeps a gradient of zero from being divided by zero. */
  static final double TINY = 1e-12;

  static final Option<Double> LEARNING_RATE =
      Option.real("learning-rate", 0, "Size of the first steps; 0 takes the optimizer's own")
          .atLeast(0);

  static final Option<String> AVERAGE =
      Option.choice("average", List.of("on", "off"), "Report the average of the later iterates");

  static final Option<Double> TOLERANCE =
      Option.real("tolerance", 1e-6, "Distance from the maximum at which to stop, in its own sds")
          .above(0);

  static final Option<Double> DECAY =
      Option.real("decay", 0.6, "Steps shrink as the iteration to minus this power")
          .atLeast(0)
          .atMost(1);

  static final Option<Double> MOMENTUM =
      Option.real("momentum", 0.9, "Share of the last step that is kept").atLeast(0).below(1);

  static final Option<String> NORMALIZER =
      Option.choice(
          "normalizer",
          List.of("earlier", "current"),
          "The gradients that scale a step; current is as published, and inflates sds");

  private final String name;
  private final String description;
  private final double usualRate;

  GradientMethod(String name, String description, double usualRate) {
    this.name = name;
    this.description = description;
    this.usualRate = usualRate;
  }

  /** A rule that has seen no gradient yet. */
  abstract Rule rule(int dimension, Options options);

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LEARNING_RATE, AVERAGE, TOLERANCE);
  }

  @Override
  public boolean stochastic() {
    return true;
  }

  @Override
  public Ascent start(
      Objective objective, double[] point, Options options, RandomGenerator random) {
    double rate = options.get(LEARNING_RATE) > 0 ? options.get(LEARNING_RATE) : usualRate;
    boolean average = options.get(AVERAGE).equals("on");
    Epochs.Walker walker =
        (noisy, from, factor) ->
            new Walk(noisy, from, rule(from.length, options), rate * factor, average, random);
    return objective.noisy()
        ? walker.start(objective, point, 1)
        : new Epochs(objective, point, walker, options.get(TOLERANCE), random);
  }
}
