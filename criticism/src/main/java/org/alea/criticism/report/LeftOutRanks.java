package org.alea.criticism.report;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.RandomStreams;
import org.alea.api.SmoothedWeights;
import org.alea.api.Views;

/**
 * Where each observation ranks among its predictions from the other observations. For a model whose
 * predictions are calibrated, these probabilities are uniform.
 *
 * @param name the observed variable's
 * @param sorted the probabilities
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LeftOutRanks(String name, double[] sorted) {
  static final String HINT =
      "Where each observation ranks among its predictions from the others, as the distance from"
          + " even ranks. A calibrated model stays within the band. A dip and then a rise mean that"
          + " its predictions are too wide.";

  private static final int MOST_ROWS = 2000;
  private static final int FEWEST_ROWS = 10;
  private static final int STEPS = 100;

  /** For the elements of a variable that are rows of their own; ties are broken at random. */
  static Optional<LeftOutRanks> of(
      Views.Pointwise view, List<double[]> points, Outcomes outcomes, int[] elements) {
    Map<Integer, Integer> rows = new HashMap<>();
    for (int i = 0; i < view.rows(); i++) {
      if (view.row(i).variable().equals(outcomes.name())) {
        rows.put(view.row(i).element(), i);
      }
    }
    if (elements.length < FEWEST_ROWS || !Arrays.stream(elements).allMatch(rows::containsKey)) {
      return Optional.empty();
    }
    int[] some = Plots.spread(elements.length, MOST_ROWS);
    double[][] ratios = new double[some.length][points.size()];
    double[] all = new double[view.rows()];
    try (Views.Pointwise.RowEvaluator evaluator = view.open()) {
      for (int draw = 0; draw < points.size(); draw++) {
        evaluator.logLikelihoods(points.get(draw), all);
        for (int i = 0; i < some.length; i++) {
          ratios[i][draw] = -all[Objects.requireNonNull(rows.get(elements[some[i]]))];
        }
      }
    }
    double[] ranks = new double[some.length];
    RandomGenerator random = new RandomStreams(0, 0).stream(0, "ties");
    outcomes
        .draws()
        .visit(
            Arrays.stream(some).map(i -> outcomes.places()[i]).toArray(),
            1,
            (replicates, i) -> {
              double[] weights = SmoothedWeights.of(ratios[i], 1).logWeights();
              double observed = outcomes.observed()[some[i]];
              double share = random.nextDouble();
              for (int draw = 0; draw < weights.length; draw++) {
                ranks[i] +=
                    Math.exp(weights[draw])
                        * (replicates[draw] < observed
                            ? 1
                            : replicates[draw] == observed ? share : 0);
              }
            });
    Arrays.sort(ranks);
    return Optional.of(new LeftOutRanks(outcomes.name(), ranks));
  }

  /** The empirical distribution function less the uniform one, at equal steps. */
  private double[] excess() {
    return IntStream.rangeClosed(0, STEPS)
        .mapToDouble(
            k ->
                k % STEPS == 0
                    ? 0
                    : (double) Arrays.stream(sorted).filter(p -> p * STEPS <= k).count()
                            / sorted.length
                        - (double) k / STEPS)
        .toArray();
  }

  Map<String, Object> tree() {
    return new TreeMap<>(
        Map.of("name", name, "rows", sorted.length, "excess", Plots.rounded(excess())));
  }

  /** By Kolmogorov's test at 1%. */
  Optional<String> finding() {
    double[] excess = excess();
    if (Arrays.stream(excess).allMatch(each -> Math.abs(each) * Math.sqrt(sorted.length) < 1.63)) {
      return Optional.empty();
    }
    double outside =
        (double) Arrays.stream(sorted).filter(p -> Math.abs(p - 0.5) > 0.25).count()
            / sorted.length;
    return Optional.of(
        "The predictions of %s are not calibrated: their central 50%% intervals hold %.0f%% of the observations, and LOO-PIT leaves its band."
            .formatted(name, 100 * (1 - outside)));
  }
}
