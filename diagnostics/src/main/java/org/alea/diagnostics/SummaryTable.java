package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.alea.diagnostics.ColumnSummary.Kind;

/** The summary as a table of text, one line for each column of the draws. */
public final class SummaryTable {
  private static final String ABSENT = "-";

  private SummaryTable() {}

  /** Lays out summaries, with their diagnostics if they are of Markov chains. */
  public static String format(List<ColumnSummary> columns, boolean diagnosed) {
    return format(columns, diagnosed, List.of(), new double[0][]);
  }

  /** The same with other quantiles, under these headings, unless there are none. */
  public static String format(
      List<ColumnSummary> columns, boolean diagnosed, List<String> others, double[][] quantiles) {
    int first = diagnosed ? 4 : 3;
    List<Row> rows =
        new ArrayList<>(List.of(new Row(replaced(headings(diagnosed), first, others), "")));
    for (ColumnSummary column : columns) {
      String lacking = column.kind() == Kind.HEAVY_TAILED ? "  no mean: " : "  no ESS: ";
      boolean noted = column.varies() ? column.kind() != Kind.VARYING : diagnosed;
      List<String> own =
          others.isEmpty()
              ? others
              : Arrays.stream(quantiles[rows.size() - 1])
                  .mapToObj(x -> Figures.resolving(x, column.q95() - column.q5()))
                  .toList();
      rows.add(
          new Row(
              replaced(cells(column, diagnosed), first, own),
              noted ? lacking + column.kind().reason() : ""));
    }
    return layOut(rows);
  }

  private static List<String> replaced(List<String> cells, int first, List<String> quantiles) {
    return quantiles.isEmpty()
        ? cells
        : Stream.of(cells.subList(0, first), quantiles, cells.subList(first + 3, cells.size()))
            .flatMap(List::stream)
            .toList();
  }

  /** One line in the place of many columns. */
  public static String folded(String name, List<ColumnSummary> columns, boolean diagnosed) {
    DoubleSummaryStatistics medians =
        columns.stream()
            .mapToDouble(ColumnSummary::median)
            .filter(Double::isFinite)
            .summaryStatistics();
    List<ColumnSummary> varying = columns.stream().filter(ColumnSummary::varies).toList();
    String text = name + ": " + columns.size() + " columns";
    if (medians.getCount() > 0) {
      text +=
          ", medians from "
              + Figures.significant(medians.getMin(), 3)
              + " to "
              + Figures.significant(medians.getMax(), 3);
    }
    if (diagnosed && !varying.isEmpty()) {
      text +=
          ", least ESS %s, largest R-hat %s"
              .formatted(
                  Figures.fixed(
                      varying.stream()
                          .mapToDouble(it -> Math.min(it.essBulk(), it.essTail()))
                          .min()
                          .orElseThrow(),
                      0),
                  Figures.fixed(
                      varying.stream().mapToDouble(ColumnSummary::rHat).max().orElseThrow(), 3));
    }
    return text + "\n";
  }

  /** The headings, with or without those of the diagnostics. */
  public static List<String> headings(boolean diagnosed) {
    return diagnosed
        ? List.of("", "mean", "mcse", "sd", "5%", "50%", "95%", "ess_bulk", "ess_tail", "r_hat")
        : List.of("", "mean", "sd", "5%", "50%", "95%");
  }

  /** A column's name and rounded figures, under those headings. */
  public static List<String> cells(ColumnSummary column, boolean diagnosed) {
    List<String> cells = moments(column);
    if (diagnosed && column.varies()) {
      cells.add(2, column.kind() == Kind.VARYING ? Figures.significant(column.mcse(), 2) : ABSENT);
      cells.add(Figures.fixed(column.essBulk(), 0));
      cells.add(Figures.fixed(column.essTail(), 0));
      cells.add(column.rHat() < 1e6 ? Figures.fixed(column.rHat(), 3) : "inf");
    } else if (diagnosed) {
      cells.add(2, ABSENT);
      cells.addAll(List.of(ABSENT, ABSENT, ABSENT));
    }
    return cells;
  }

  /**
   * Lays out any cells in the same way: the first of a row to the left, the others to the right.
   */
  public static String align(List<List<String>> rows) {
    return layOut(rows.stream().map(cells -> new Row(cells, "")).toList());
  }

  private static List<String> moments(ColumnSummary column) {
    // The sd of a heavy tail would hide the differences between the quantiles.
    double range = column.q95() - column.q5();
    boolean heavy = column.kind() == Kind.HEAVY_TAILED;
    double spread = heavy || (range > 0 && range < column.sd()) ? range : column.sd();
    return new ArrayList<>(
        List.of(
            column.name(),
            heavy ? ABSENT : Figures.resolving(column.mean(), column.sd()),
            heavy ? ABSENT : Figures.significant(column.sd(), 3),
            Figures.resolving(column.q5(), spread),
            Figures.resolving(column.median(), spread),
            Figures.resolving(column.q95(), spread)));
  }

  private static String layOut(List<Row> rows) {
    int[] widths = new int[rows.getFirst().cells().size()];
    for (Row row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.cells().get(i).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (Row row : rows) {
      String name = row.cells().getFirst();
      text.append(name).repeat(' ', widths[0] - name.length());
      for (int i = 1; i < widths.length; i++) {
        String cell = row.cells().get(i);
        text.repeat(' ', 2 + widths[i] - cell.length()).append(cell);
      }
      text.append(row.note()).append('\n');
    }
    return text.toString();
  }

  private record Row(List<String> cells, String note) {}
}
