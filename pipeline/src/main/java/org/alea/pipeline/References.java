package org.alea.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.work.Spelling;

/**
 * Checks what one stage says of others.
 *
 * @param stage the stage's own name
 * @param earlier the stages before it; empty where a mistake hides what one does
 */
record References(String stage, Map<String, Optional<PlannedStage>> earlier) {
  /** The name of an earlier stage that leaves a result. */
  String withResult(String name) {
    if (work(name).filter(PlannedStage.Checks.class::isInstance).isPresent()) {
      throw new InputException("the stage '" + name + "' only checks, and has no result");
    }
    return name;
  }

  UpstreamData taken(String name, String text) {
    UpstreamData taken = UpstreamData.parse(name, text);
    boolean fit =
        work(withResult(taken.stage())).map(PlannedStage.Fits.class::isInstance).orElse(true);
    if (!fit && !taken.statistic().equals(UpstreamData.MEAN)) {
      throw new InputException(
          "the stage '" + taken.stage() + "' is not a fit, so it has no " + taken.statistic());
    }
    if (fit && taken.variable().endsWith("__")) {
      throw new InputException(
          "'%s' is the algorithm's own column; only the model's variables can be taken"
              .formatted(taken.variable()));
    }
    if (work(taken.stage()).orElse(null) instanceof PlannedStage.Runs runs
        && !runs.variables().isEmpty()
        && !runs.variables().contains(taken.variable())) {
      throw new InputException(
          "the stage '%s' writes no variable '%s'%s"
              .formatted(
                  taken.stage(),
                  taken.variable(),
                  Spelling.suggestion(taken.variable(), runs.variables())));
    }
    if (work(taken.stage()).orElse(null) instanceof PlannedStage.Fits fits
        && !fits.variables().isEmpty()
        && !fits.variables().contains(taken.variable())
        && (taken.statistic().equals("draws") || !fits.summarized().contains(taken.variable()))) {
      throw new InputException(
          "the stage '%s' writes no %s '%s'%s"
              .formatted(
                  taken.stage(),
                  fits.summarized().contains(taken.variable()) ? "draws of" : "variable",
                  taken.variable(),
                  Spelling.suggestion(taken.variable(), fits.variables())));
    }
    return taken;
  }

  StageCondition precondition(PipelineValue setting) {
    StageCondition condition = StageCondition.parse(setting.text(), stage);
    if (condition.stage().equals(stage)) {
      throw new InputException(
          "expected an earlier stage's name before '" + condition.figure() + "'");
    }
    return checked(condition, work(withResult(condition.stage())));
  }

  StageCondition check(PipelineValue setting, Optional<PlannedStage.Work> own) {
    boolean ownResult = StageCondition.parse(setting.text(), stage).stage().equals(stage);
    return ownResult && own.filter(PlannedStage.Checks.class::isInstance).isEmpty()
        ? checked(StageCondition.parse(setting.text(), stage), own)
        : precondition(setting);
  }

  /** A plugin stage's figures are its result's scalars, which are known only once it has run. */
  private static StageCondition checked(
      StageCondition condition, Optional<PlannedStage.Work> work) {
    if (work.isPresent() && work.get() instanceof PlannedStage.Fits fits) {
      List<String> known = new ArrayList<>(List.of(StageCondition.VERDICT, "gradients"));
      known.addAll(fits.figures());
      if (!known.contains(condition.figure())) {
        String hint = Spelling.suggestion(condition.figure(), known);
        throw new InputException(
            "the stage '%s' has no figure '%s'%s"
                .formatted(
                    condition.stage(),
                    condition.figure(),
                    hint.isEmpty() ? "; it has " + known : hint));
      }
    }
    return condition;
  }

  private Optional<PlannedStage.Work> work(String name) {
    Optional<PlannedStage> step = earlier.get(name);
    if (step == null) {
      throw new InputException(
          "no earlier stage is named '" + name + "'" + Spelling.suggestion(name, earlier.keySet()));
    }
    return step.map(PlannedStage::work);
  }
}
