package org.alea.criticism.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Grid;
import org.alea.diagnostics.RankHistogram;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;

/** The numbers from which a report's script draws. Their amount doesn't grow with the fit. */
final class Plots {
  private static final int MOST_POINTS = 4000;
  private static final int MOST_DIVERGENCES = 1000;

  private static final int PAIRED = 4;

  private final StoredSummary stored;
  private final Summary.Draws draws;
  private final int[] iterations;

  /** Places among the draws of all chains, end to end. */
  private final int[] divergent;

  Plots(StoredSummary stored) {
    this.stored = stored;
    draws = stored.summary().draws();
    iterations = spread(draws.rows(), Math.max(100, MOST_POINTS / draws.chains().size()));
    int place = draws.names().indexOf("divergent__");
    double[] flags = place < 0 ? new double[0] : joined(draws.byChain(place));
    int[] all = IntStream.range(0, flags.length).filter(i -> flags[i] > 0).toArray();
    divergent = Arrays.stream(spread(all.length, MOST_DIVERGENCES)).map(i -> all[i]).toArray();
  }

  /** At most so many of the numbers below a count, evenly spaced. */
  static int[] spread(int count, int most) {
    int size = Math.min(count, most);
    return IntStream.range(0, size).map(i -> (int) ((long) i * count / size)).toArray();
  }

  static double[] joined(double[][] chains) {
    return Arrays.stream(chains).flatMapToDouble(Arrays::stream).toArray();
  }

  boolean isThinned() {
    return iterations.length < draws.rows();
  }

  /** The traces, ranks and densities of some columns, and which of them to pair. */
  Map<String, Object> of(List<ColumnSummary> columns, ReportColumns selection) {
    List<Object> described = new ArrayList<>();
    double[] pull = new double[columns.size()];
    for (ColumnSummary column : columns) {
      double[][] chains = draws.byChain(draws.names().indexOf(column.name()));
      double[] all = joined(chains);
      double[] atDivergences = Arrays.stream(divergent).mapToDouble(i -> all[i]).toArray();
      double below = Arrays.stream(atDivergences).filter(x -> x < column.median()).count();
      pull[described.size()] =
          column.name().equals("lp__") ? -1 : Math.abs(below - divergent.length / 2.0);
      Grid grid = Grid.around(all);
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("name", stored.labels().named(column.name()));
      fields.put(
          "draws",
          Arrays.stream(chains)
              .map(chain -> rounded(Arrays.stream(iterations).mapToDouble(i -> chain[i]).toArray()))
              .toList());
      fields.put("alarm", selection.isFlagged(column) ? Math.min(column.rHat(), 1e6) : 0);
      fields.put("divergent", rounded(atDivergences));
      fields.put("ranks", Arrays.stream(RankHistogram.of(chains)).map(Plots::rounded).toList());
      fields.put("density", curves(grid, Arrays.stream(chains).map(grid::density).toList()));
      described.add(fields);
    }
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("rows", draws.rows());
    tree.put("iterations", Arrays.stream(iterations).mapToDouble(i -> i + 1).toArray());
    tree.put(
        "divergent", Arrays.stream(divergent).mapToDouble(i -> i % draws.rows() + 1).toArray());
    tree.put("columns", described);
    tree.put("paired", paired(columns, pull));
    return tree;
  }

  /** Those on one side of which the divergences gather; otherwise one of each variable first. */
  private static List<Integer> paired(List<ColumnSummary> columns, double[] pull) {
    Set<String> seen = new HashSet<>();
    List<Integer> order =
        IntStream.range(0, pull.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -pull[i]))
            .toList();
    Set<Integer> chosen = new LinkedHashSet<>();
    for (int i : order) {
      if (pull[i] >= 0 && seen.add(Summary.variableOf(columns.get(i).name()))) {
        chosen.add(i);
      }
    }
    chosen.addAll(order);
    return chosen.stream().limit(PAIRED).sorted().toList();
  }

  static Map<String, Object> curves(Grid grid, List<double[]> densities) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("discrete", grid.discrete());
    fields.put("x", grid.points());
    fields.put("y", densities.stream().map(Plots::rounded).toList());
    return fields;
  }

  /** With as few digits as still draw the same picture, however far from zero it lies. */
  static double[] rounded(double[] values) {
    DoubleSummaryStatistics all =
        Arrays.stream(values).filter(Double::isFinite).summaryStatistics();
    double excess = Math.log10(Math.abs(all.getMax()) / (all.getMax() - all.getMin()));
    MathContext digits =
        new MathContext(4 + (int) Math.ceil(excess > 0 ? Math.min(13, excess) : 0));
    return Arrays.stream(values)
        .map(x -> Double.isFinite(x) ? BigDecimal.valueOf(x).round(digits).doubleValue() : x)
        .toArray();
  }
}
