package org.alea.nuts;

import java.util.List;
import org.alea.api.Option;

/** The options of NUTS. */
final class NutsOptions {
  static final Option<Double> STEP_SIZE =
      Option.real("step-size", 1, "Step size to start from, or to keep if nothing adapts").above(0);

  static final Option<Integer> MAX_DEPTH =
      Option.integer("max-depth", 10, "Most doublings of a trajectory").atLeast(1).atMost(30);

  static final Option<Double> TARGET_ACCEPT =
      Option.real("target-accept", 0.8, "Mean acceptance to tune for; higher gives smaller steps")
          .above(0)
          .below(1);

  static final Option<Integer> MAX_HALVINGS =
      Option.integer("max-halvings", 8, "Most halvings of a step that would diverge, after warm-up")
          .atLeast(0)
          .atMost(16);

  static final Option<String> METRIC =
      Option.choice(
          "metric",
          List.of("auto", "diag", "low-rank", "dense", "unit", "diag_e", "dense_e", "unit_e"),
          "Metric to learn from draws and gradients; diag_e and dense_e adapt as Stan does");

  static final Option<String> ADAPT =
      Option.choice("adapt", List.of("all", "step-size", "none"), "What warm-up may change");

  static final Option<Integer> INIT_BUFFER =
      Option.integer(
              "init-buffer", 75, "For diag_e and dense_e: iterations before the first window")
          .atLeast(0);

  static final Option<Integer> WINDOW =
      Option.integer("window", 25, "For diag_e and dense_e: length of the first window").atLeast(1);

  static final Option<Integer> TERM_BUFFER =
      Option.integer("term-buffer", 50, "For diag_e and dense_e: iterations after the last window")
          .atLeast(0);

  static final List<Option<?>> ALL =
      List.of(
          STEP_SIZE,
          MAX_DEPTH,
          TARGET_ACCEPT,
          MAX_HALVINGS,
          METRIC,
          ADAPT,
          INIT_BUFFER,
          WINDOW,
          TERM_BUFFER);

  private NutsOptions() {}
}
