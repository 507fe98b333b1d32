package org.alea.criticism.predict;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.InputException;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.host.model.BoundModel;
import org.alea.host.run.Manifest;
import org.alea.host.summary.ParameterColumns;
import org.alea.host.summary.Summary;
import org.jspecify.annotations.Nullable;

/**
 * Sets a position to a fit's draw. The effects of groups that it never saw come from their prior.
 */
final class NewGroups {
  private static final int ATTEMPTS = 100;

  private final ReplicatingModel model;
  private final ParameterColumns parameters;
  private final Views.@Nullable PriorSampler prior;
  private final List<String> columns;

  /** For each transformed parameter of a group that the fit saw: its place here, and in the fit. */
  private final Map<Integer, Integer> unchanging = new TreeMap<>();

  NewGroups(ReplicatingModel model, Path file, List<String> header) {
    this.model = model;
    parameters = new ParameterColumns(model, file, header, model.byGroup);
    Set<String> own = new HashSet<>(model.columns());
    List<String> fitted = Manifest.parameters(file.resolveSibling(""));
    for (String column : header) {
      if (fitted.contains(Summary.variableOf(column)) && !own.contains(column)) {
        throw new InputException(
            "expected a model with the fit's parameters, but it has no '" + column + "'");
      }
    }
    boolean grown =
        Arrays.stream(parameters.select(new double[header.size()])).anyMatch(Double::isNaN);
    prior = grown ? BoundModel.views(model).priorSampler() : null;
    columns = grown ? model.columns() : List.of();
    Map<String, Integer> places = new HashMap<>();
    header.forEach(name -> places.put(name, places.size()));
    int at = 0;
    for (Variable variable : grown ? model.variables() : List.<Variable>of()) {
      for (String column : variable.columns()) {
        if (variable.role() == Variable.Role.TRANSFORMED
            && model.byGroup.contains(variable.name())
            && places.containsKey(column)) {
          unchanging.put(at, places.get(column));
        }
        at++;
      }
    }
  }

  void unconstrain(double[] draw, Evaluator evaluator, RandomGenerator random, double[] position) {
    if (prior == null) {
      parameters.unconstrain(draw, evaluator, position);
      return;
    }
    double[] known = parameters.select(draw);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      double[] all = known.clone();
      boolean drawn = prior.complete(all, random) > Double.NEGATIVE_INFINITY;
      for (int i = 0; i < all.length; i++) {
        requireSame(i, known[i], all[i]);
      }
      if (drawn && evaluator.unconstrainColumns(all, position)) {
        return;
      }
    }
    throw new InputException(
        "the effects of the new groups can't be drawn: their constraints tie them to those of the"
            + " fit's groups");
  }

  /** Refuses outputs in which the new groups have moved the old ones, as centring them does. */
  void check(double[] draw, double[] outputs) {
    unchanging.forEach((here, there) -> requireSame(here, draw[there], outputs[here]));
  }

  private void requireSame(int column, double before, double now) {
    if (Math.abs(now - before) > 1e-6 * (Math.abs(before) + 1e-6)) {
      String variable = Summary.variableOf(columns.get(column));
      int line = model.capability(Explanation.class).map(it -> it.lineOf(variable)).orElse(0);
      throw new InputException(
          "no effects can be drawn for new groups, since '%s'%s ties the groups together"
              .formatted(variable, line > 0 ? " of line " + line : ""));
    }
  }
}
