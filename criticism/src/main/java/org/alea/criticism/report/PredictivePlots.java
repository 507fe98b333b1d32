package org.alea.criticism.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.diagnostics.ColumnChecks;
import org.alea.diagnostics.Grid;
import org.alea.diagnostics.Moments;
import org.alea.diagnostics.PredictiveCheck;

/** The numbers of one observed variable's predictive checks, and what is amiss in them. */
final class PredictivePlots {
  private static final int MOST_INTERVALS = 150;
  private static final int MOST_GROUPS = 60;

  /** A statistic that fewer replicates than this share reach is one that the model misses. */
  private static final double RARE = 0.005;

  /**
   * An index of the observations.
   *
   * @param name the index's
   * @param labels of the groups; empty where they are numbers
   * @param members each observation's group, from 1
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Grouping(String name, List<String> labels, int[] members) {
    int count() {
      return Math.min(MOST_GROUPS, Arrays.stream(members).max().orElse(0));
    }
  }

  final Map<String, Object> tree = new LinkedHashMap<>();
  final List<String> findings = new ArrayList<>();

  PredictivePlots(Outcomes outcomes, List<Grouping> groupings) {
    double[] observed = outcomes.observed();
    int draws = Math.toIntExact(outcomes.draws().count());
    int[] some = Plots.spread(observed.length, MOST_INTERVALS);
    double[][] quantiles = new double[some.length][];
    outcomes
        .draws()
        .visit(
            Arrays.stream(some).map(i -> outcomes.places()[i]).toArray(),
            1,
            (values, i) -> quantiles[i] = Moments.quantiles(values, 0.95, 0.05, 0.5));
    Grid grid =
        Grid.around(
            DoubleStream.concat(
                    Arrays.stream(observed),
                    Arrays.stream(quantiles)
                        .flatMapToDouble(it -> DoubleStream.of(it[0], it[1]))
                        .map(x -> isWhole(observed) ? Math.rint(x) : x))
                .toArray());
    PredictiveCheck check = new PredictiveCheck(observed, draws, grid);
    List<double[][]> sums =
        groupings.stream().map(it -> new double[it.count()][draws + 2]).toList();
    outcomes.visit(
        (values, i) -> {
          check.add(values);
          for (int k = 0; k < sums.size(); k++) {
            add(sums.get(k), groupings.get(k).members[i] - 1, values, observed[i]);
          }
        });
    List<double[]> curves = new ArrayList<>(check.curves());
    curves.add(grid.density(observed));
    tree.put("name", outcomes.name());
    tree.put("replicate", outcomes.replicate());
    tree.put("density", Plots.curves(grid, curves));
    tree.put(
        "intervals",
        intervals(quantiles, Arrays.stream(some).mapToDouble(i -> observed[i]).toArray(), true));
    tree.put("statistics", check.statistics().stream().map(PredictivePlots::statistic).toList());
    tree.put(
        "groups",
        IntStream.range(0, sums.size())
            .mapToObj(k -> groups(groupings.get(k), sums.get(k), outcomes.name()))
            .toList());
    List<String> missed =
        check.statistics().stream()
            .filter(it -> Math.min(it.shareAbove(), 1 - it.shareAbove()) < RARE)
            .map(it -> it.name() + " is " + (it.shareAbove() < RARE ? "higher" : "lower"))
            .toList();
    if (!missed.isEmpty()) {
      findings.add(
          "The model does not reproduce %s: its %s than in nearly all simulated data."
              .formatted(outcomes.name(), String.join(" and its ", missed)));
    }
  }

  private static boolean isWhole(double[] values) {
    return values[0] == Math.rint(values[0])
        && values[values.length - 1] == Math.rint(values[values.length - 1]);
  }

  /** A group's sums are those of each replicate, then that of the data, and then its size. */
  private static void add(double[][] sums, int group, double[] replicates, double observed) {
    if (group >= 0 && group < sums.length) {
      for (int draw = 0; draw < replicates.length + 2; draw++) {
        sums[group][draw] +=
            draw < replicates.length ? replicates[draw] : draw == replicates.length ? observed : 1;
      }
    }
  }

  private Map<String, Object> groups(Grouping grouping, double[][] sums, String outcome) {
    List<String> labels = new ArrayList<>();
    List<double[]> quantiles = new ArrayList<>();
    DoubleStream.Builder means = DoubleStream.builder();
    List<String> missed = new ArrayList<>();
    for (int group = 0; group < sums.length; group++) {
      int draws = sums[group].length - 2;
      double size = sums[group][draws + 1];
      if (size > 0) {
        double[] replicated = Arrays.stream(sums[group], 0, draws).map(sum -> sum / size).toArray();
        double mean = sums[group][draws] / size;
        labels.add(
            group < grouping.labels.size()
                ? grouping.labels.get(group)
                : String.valueOf(group + 1));
        quantiles.add(Moments.quantiles(replicated, 0.95, 0.05, 0.5));
        means.add(mean);
        if (mean < replicated[0] || mean > replicated[draws - 1]) {
          missed.add(labels.getLast());
        }
      }
    }
    if (!missed.isEmpty()) {
      findings.add(
          "The model misses the mean of %s where %s is %s."
              .formatted(outcome, grouping.name, ColumnChecks.some(missed)));
    }
    return new TreeMap<>(
        Map.of(
            "name",
            grouping.name,
            "labels",
            labels,
            "intervals",
            intervals(quantiles.toArray(double[][]::new), means.build().toArray(), false)));
  }

  /** Perhaps in the order of the predictions, so that a misfit shows as a pattern. */
  private static List<double[]> intervals(double[][] quantiles, double[] observed, boolean sorted) {
    List<Integer> order =
        IntStream.range(0, observed.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> sorted ? quantiles[i][2] : 0))
            .toList();
    return IntStream.range(0, 4)
        .mapToObj(
            k ->
                Plots.rounded(
                    order.stream()
                        .mapToDouble(i -> k < 3 ? quantiles[i][k] : observed[i])
                        .toArray()))
        .toList();
  }

  private static Map<String, Object> statistic(PredictiveCheck.Statistic statistic) {
    Grid grid = Grid.around(statistic.replicated());
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", statistic.name());
    fields.put("observed", statistic.observed());
    fields.put("above", statistic.shareAbove());
    fields.put("density", Plots.curves(grid, List.of(grid.density(statistic.replicated()))));
    return fields;
  }
}
