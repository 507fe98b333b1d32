package org.alea.criticism.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.binding.Observed;
import org.alea.diagnostics.ColumnSummary;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.work.Spelling;

/** Which of a fit's columns a report has room for. Those that mix worst always get a place. */
final class ReportColumns {
  private static final int WORST_SHARE = 4;

  private final List<ColumnSummary> columns;
  private final StoredSummary stored;

  ReportColumns(StoredSummary stored) {
    this.stored = stored;
    this.columns = stored.summary().columns();
  }

  /** Whether a column's R-hat or ESS falls short. */
  boolean isFlagged(ColumnSummary column) {
    double fewest = 100.0 * stored.summary().draws().chains().size();
    return stored.markovChains()
        && (column.rHat() > 1.01 || Math.min(column.essBulk(), column.essTail()) < fewest);
  }

  /** The columns of the table. */
  List<ColumnSummary> listed(int most) {
    return some(columns, most);
  }

  /** The columns to draw: those named, or else all that vary but the per-observation ones. */
  List<ColumnSummary> plotted(List<String> wanted, int most) {
    Set<String> known = new LinkedHashSet<>();
    columns.forEach(column -> known.add(Summary.variableOf(column.name())));
    for (String name : wanted) {
      if (!known.contains(name) && columns.stream().noneMatch(c -> c.name().equals(name))) {
        throw new InputException(
            "option 'plot': the fit has no '" + name + "'" + Spelling.suggestion(name, known));
      }
    }
    return some(
        columns.stream()
            .filter(column -> column.kind() == ColumnSummary.Kind.VARYING)
            .filter(column -> isWanted(column.name(), wanted))
            .toList(),
        most);
  }

  private static boolean isWanted(String column, List<String> wanted) {
    String variable = Summary.variableOf(column);
    return wanted.isEmpty()
        ? !variable.equals("log_lik") && !Observed.isReplicate(variable)
        : wanted.contains(variable) || wanted.contains(column);
  }

  /** After the worst, the first element of each variable, then the second, and so on. */
  private List<ColumnSummary> some(List<ColumnSummary> all, int most) {
    if (all.size() <= most) {
      return all;
    }
    Set<Integer> chosen = new TreeSet<>();
    IntStream.range(0, all.size())
        .filter(i -> isFlagged(all.get(i)))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -all.get(i).rHat()))
        .limit(most / WORST_SHARE)
        .forEach(chosen::add);
    Map<String, Integer> seen = new HashMap<>();
    int[] places =
        all.stream()
            .mapToInt(c -> seen.merge(Summary.variableOf(c.name()), 1, Integer::sum))
            .toArray();
    IntStream.range(0, all.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> places[i]))
        .takeWhile(_ -> chosen.size() < most)
        .forEach(chosen::add);
    return chosen.stream().map(all::get).toList();
  }
}
