package org.alea.criticism.compare;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.criticism.assessment.Assessment;
import org.alea.criticism.assessment.Assessor;
import org.alea.host.run.Session;

/** Ranks fits by leave-one-out cross-validation. */
public final class Compare extends Assessor {
  static final Option<String> VARIABLE =
      Option.text(
          "variable",
          "log_lik",
          "The variable with each observation's log likelihood, if the fit has it");
  static final Option<Double> R_EFF =
      Option.real("r-eff", 1, "Effective draws over all draws; estimated if not given").above(0);

  /** Whether rows of high Pareto k are first tried by moving the draws. */
  public static final Option<String> MATCHING =
      Option.choice(
          "moment-matching", List.of("on", "off"), "Move the draws for rows of high Pareto k");

  /** How many rows that are left then get a fit of their own. */
  public static final Option<Integer> REFITS =
      Option.integer("refits", 10, "Most rows of high Pareto k to fit again without").atLeast(0);

  /** Made by the service loader. */
  public Compare() {}

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public String description() {
    return "Rank fits by leave-one-out cross-validation (PSIS-LOO)";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(VARIABLE, R_EFF, MATCHING, REFITS, Views.ROLES);
  }

  @Override
  public Assessment assess(List<Path> fits, Options options, Session session) {
    return new Comparison(fits, options, session).assessment();
  }
}
