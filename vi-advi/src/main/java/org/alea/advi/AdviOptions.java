package org.alea.advi;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;

/** The options of {@link Advi}. */
final class AdviOptions {
  static final Option<String> FAMILY =
      Option.text("family", "auto", "The variational family; auto goes by the dimension");
  static final Option<String> OPTIMIZER =
      Option.text("optimizer", "auto", "Climbs the ELBO; auto goes by the size and minibatches");
  static final Option<String> EXPECTATION =
      Option.text("expectation", "auto", "The source of the ELBO's draws");
  static final Option<String> RESAMPLE =
      Option.choice(
          "resample", List.of("auto", "on", "off"), "Correct the draws by importance weights");
  static final Option<Double> ACCURACY =
      Option.real("accuracy", 0.03, "Change between rounds, in sds, at which to stop").above(0);
  static final Option<Integer> STARTS =
      Option.integer("starts", 0, "Initial points to climb from; 0 goes by the dimension")
          .atLeast(0)
          .atMost(1000);
  static final Option<Integer> GRADIENT_DRAWS =
      Option.integer("gradient-draws", 0, "Draws behind each of the first steps; 0 chooses")
          .atLeast(0)
          .atMost(100_000);
  static final Option<Integer> MAX_ITERATIONS =
      Option.integer("max-iterations", 0, "Where to give up; 0 goes by the optimizer").atLeast(0);
  static final Option<Integer> MAX_GRADIENTS =
      Option.integer("max-gradients", 0, "Stop climbing after about so many; 0 for no limit")
          .atLeast(0);
  static final Option<String> SCHEDULE =
      Option.choice(
          "schedule",
          List.of("rounds", "original"),
          "How to start, scale and stop; original is that of Kucukelbir et al. (2017)");
  static final Option<Double> RELATIVE_TOLERANCE =
      Option.real("relative-tolerance", 0.01, "Change of the ELBO at which the original stops")
          .above(0);

  static final List<Option<?>> ALL =
      List.of(
          FAMILY,
          OPTIMIZER,
          EXPECTATION,
          RESAMPLE,
          ACCURACY,
          STARTS,
          GRADIENT_DRAWS,
          MAX_ITERATIONS,
          MAX_GRADIENTS,
          SCHEDULE,
          RELATIVE_TOLERANCE);

  private AdviOptions() {}

  static boolean isOriginal(Options options) {
    return options.get(SCHEDULE).equals("original");
  }
}
