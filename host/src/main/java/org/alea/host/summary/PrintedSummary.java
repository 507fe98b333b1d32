package org.alea.host.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Variable;
import org.alea.binding.Labels;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.SummaryTable;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;

/** The summary as it is printed: the parameters first, and a line for each long variable. */
public final class PrintedSummary {
  /** The rows of parameters that a fit prints. */
  public static final int ROWS_OF_A_FIT = 50;

  private static final int LONGEST_OUTPUT = 20;
  private static final int FEWEST_OF_A_PARAMETER = 3;

  private final List<Integer> shown = new ArrayList<>();
  private final List<ColumnSummary> columns;
  private final boolean diagnosed;
  private final StringBuilder folded = new StringBuilder();
  private final StringBuilder likeliest = new StringBuilder();
  private final Set<Integer> settled = new HashSet<>();

  /**
   * Chooses the rows.
   *
   * @param first the variables to show first, such as the parameters
   * @param integers the integer parameters, whose most probable values are told
   * @param mostRows of those; the long ones share what the short ones leave
   */
  public PrintedSummary(
      Summary summary,
      Labels labels,
      boolean diagnosed,
      Predicate<String> first,
      Collection<String> integers,
      int mostRows) {
    this.columns = summary.columns(labels);
    this.diagnosed = diagnosed;
    Map<String, List<Integer>> places =
        IntStream.range(0, columns.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> Summary.variableOf(summary.columns().get(i).name()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Integer> density = Objects.requireNonNullElse(places.remove("lp__"), List.of());
    int share =
        share(
            places.keySet().stream()
                .filter(first)
                .mapToInt(name -> places.getOrDefault(name, List.of()).size())
                .sorted()
                .toArray(),
            mostRows);
    places.entrySet().stream()
        .sorted(Comparator.comparing(entry -> !first.test(entry.getKey())))
        .forEach(
            entry -> {
              List<Integer> own = entry.getValue();
              int count =
                  first.test(entry.getKey())
                      ? Math.min(share, own.size())
                      : own.size() > LONGEST_OUTPUT ? 0 : own.size();
              shown.addAll(own.subList(0, count));
              if (integers.contains(entry.getKey())) {
                own.stream()
                    .limit(Math.max(FEWEST_OF_A_PARAMETER, count))
                    .forEach(i -> tellValues(summary, i));
              }
              if (count < own.size()) {
                String name = (count > 0 ? "the rest of " : "") + entry.getKey();
                folded.append(
                    SummaryTable.folded(
                        name,
                        own.subList(count, own.size()).stream().map(columns::get).toList(),
                        diagnosed));
              }
            });
    shown.removeAll(settled);
    shown.addAll(diagnosed ? density : List.of());
  }

  private void tellValues(Summary summary, int column) {
    Summary.Draws draws = summary.draws();
    int place = draws.names().indexOf(summary.columns().get(column).name());
    Map<Long, Long> counts =
        Arrays.stream(draws.byChain(place))
            .flatMapToDouble(Arrays::stream)
            .boxed()
            .collect(Collectors.groupingBy(Math::round, TreeMap::new, Collectors.counting()));
    likeliest.append(
        counts.entrySet().stream()
            .sorted(Comparator.comparingLong(it -> -it.getValue()))
            .limit(FEWEST_OF_A_PARAMETER)
            .map(
                it ->
                    "%d (%s%%)"
                        .formatted(
                            it.getKey(), Figures.fixed(100.0 * it.getValue() / draws.count(), 0)))
            .collect(
                Collectors.joining(", ", columns.get(column).name() + " is most probably ", "\n")));
    ColumnSummary own = columns.get(column);
    // A label that is certain is not stuck: each draw takes it afresh.
    settled.addAll(own.kind() == ColumnSummary.Kind.CONSTANT ? List.of(column) : List.of());
  }

  /** For the fit of a model. */
  public static String of(Summary summary, Run run, boolean diagnosed) {
    Set<String> first = new HashSet<>(ModelOptions.words(run.options().get(RunOptions.KEEP)));
    run.model().variables().stream()
        .filter(it -> it.role() == Variable.Role.PARAMETER)
        .forEach(it -> first.add(it.name()));
    return new PrintedSummary(
            summary,
            run.labels(),
            diagnosed,
            first::contains,
            Manifest.integers(run.model()),
            ROWS_OF_A_FIT)
        .text();
  }

  /** The most rows of one variable, given the ascending sizes of all. */
  private static int share(int[] sizes, int mostRows) {
    long left = mostRows;
    for (int i = 0; i < sizes.length; left -= sizes[i++]) {
      if ((long) sizes[i] * (sizes.length - i) > left) {
        return (int) Math.max(FEWEST_OF_A_PARAMETER, left / (sizes.length - i));
      }
    }
    return Integer.MAX_VALUE;
  }

  public String text() {
    return text(List.of(), new double[0][]);
  }

  /** With other quantiles under these headings, unless there are none. */
  String text(List<String> headings, double[][] quantiles) {
    double[][] own =
        shown.stream()
            .filter(_ -> !headings.isEmpty())
            .map(i -> quantiles[i])
            .toArray(double[][]::new);
    return SummaryTable.format(shown.stream().map(columns::get).toList(), diagnosed, headings, own)
        + (likeliest.isEmpty() ? "" : "\n" + likeliest)
        + (folded.isEmpty()
            ? ""
            : "\n" + folded + "'alea summary --keep NAME' lists every column of a variable.\n");
  }
}
