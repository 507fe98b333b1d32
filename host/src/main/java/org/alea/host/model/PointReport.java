package org.alea.host.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.RandomStreams;
import org.alea.work.Console;

/** A model's log density, gradient and outputs at given points: what {@code log-density} prints. */
public final class PointReport {
  private PointReport() {}

  /** Evaluates unconstrained points, with the Jacobian; messages call them {@code source}. */
  public static Map<String, Object> of(
      Model model, List<double[]> positions, String source, long seed, Console console) {
    for (int i = 0; i < positions.size(); i++) {
      if (positions.get(i).length != model.dimension()) {
        throw new InputException(
            "%s, point %d: expected %d numbers, one for each unconstrained coordinate, found %d"
                .formatted(source, i + 1, model.dimension(), positions.get(i).length));
      }
    }
    List<String> columns = model.columns();
    RandomStreams streams = new RandomStreams(seed, 1);
    List<Object> answers = new ArrayList<>();
    try (Evaluator evaluator = model.open(true)) {
      for (double[] position : positions) {
        RandomGenerator random = streams.stream(answers.size(), "outputs");
        answers.add(at(evaluator, position, new double[columns.size()], random, console));
      }
    }
    Map<String, Object> report = new LinkedHashMap<>();
    report.put("engine", Explanations.engine(model));
    report.put("columns", columns);
    report.put("points", answers);
    return report;
  }

  private static Map<String, Object> at(
      Evaluator evaluator,
      double[] position,
      double[] values,
      RandomGenerator random,
      Console console) {
    double[] gradient = new double[position.length];
    double lp = evaluator.logDensityGradient(position, gradient);
    boolean rejected = Double.isNaN(lp) || lp == Double.NEGATIVE_INFINITY;
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("lp", rejected ? Double.NEGATIVE_INFINITY : lp);
    if (rejected) {
      answer.put("rejected", evaluator.rejection(position));
      Arrays.fill(gradient, Double.NaN);
    }
    answer.put("gradient", gradient);
    if (!evaluator.outputs(position, random, values) && !rejected) {
      console.warning("generated quantities are NaN: " + evaluator.rejection(position));
    }
    answer.put("values", values);
    return answer;
  }
}
