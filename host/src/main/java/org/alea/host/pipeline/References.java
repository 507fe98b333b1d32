package org.alea.host.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.host.work.Spelling;

/**
 * Checks what one stage says of others.
 *
 * @param stage the stage's own name
 * @param earlier the stages before it; empty where a mistake hides what one does
 */
record References(String stage, Map<String, Optional<Step>> earlier) {
  /** The name of an earlier stage that leaves a result. */
  String withResult(String name) {
    if (work(name).filter(Step.Checks.class::isInstance).isPresent()) {
      throw new InputException("the stage '" + name + "' only checks, and has no result");
    }
    return name;
  }

  Taken taken(String name, String text) {
    Taken taken = Taken.parse(name, text);
    boolean fit = work(withResult(taken.stage())).map(Step.Fits.class::isInstance).orElse(true);
    if (!fit && !taken.statistic().equals(Taken.MEAN)) {
      throw new InputException(
          "the stage '" + taken.stage() + "' is not a fit, so it has no " + taken.statistic());
    }
    if (work(taken.stage()).orElse(null) instanceof Step.Fits fits
        && !fits.variables().isEmpty()
        && !fits.variables().contains(taken.variable())
        && (taken.statistic().equals("draws") || !fits.summarized().contains(taken.variable()))
        && !taken.variable().endsWith("__")) {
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

  Condition precondition(Setting setting) {
    Condition condition = Condition.parse(setting.text(), stage);
    if (condition.stage().equals(stage)) {
      throw new InputException(
          "expected an earlier stage's name before '" + condition.figure() + "'");
    }
    return checked(condition, work(withResult(condition.stage())));
  }

  Condition check(Setting setting, Optional<Step.Work> own) {
    boolean ownResult = Condition.parse(setting.text(), stage).stage().equals(stage);
    return ownResult && own.filter(Step.Checks.class::isInstance).isEmpty()
        ? checked(Condition.parse(setting.text(), stage), own)
        : precondition(setting);
  }

  /** A plugin stage's figures are its result's scalars, which are known only once it has run. */
  private static Condition checked(Condition condition, Optional<Step.Work> work) {
    if (work.isPresent() && work.get() instanceof Step.Fits fits) {
      List<String> known = new ArrayList<>(List.of(Condition.VERDICT, "gradients"));
      known.addAll(fits.method().figures());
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

  private Optional<Step.Work> work(String name) {
    Optional<Step> step = earlier.get(name);
    if (step == null) {
      throw new InputException(
          "no earlier stage is named '" + name + "'" + Spelling.suggestion(name, earlier.keySet()));
    }
    return step.map(Step::work);
  }
}
