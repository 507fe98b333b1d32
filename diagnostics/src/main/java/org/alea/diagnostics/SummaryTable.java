package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.alea.diagnostics.ColumnSummary.Kind;

/** The summary as a table of text, one line for each column of the draws. */
public final class SummaryTable {
  private static final String ABSENT = "-";

  private SummaryTable() {}

  /** Lays out the first {@code maxRows} summaries of Markov chains, with their diagnostics. */
  public static String format(List<ColumnSummary> columns, int maxRows) {
    return format(columns, maxRows, true);
  }

  /** Lays out the first {@code maxRows} summaries of independent draws: moments and quantiles. */
  public static String formatMoments(List<ColumnSummary> columns, int maxRows) {
    return format(columns, maxRows, false);
  }

  private static String format(List<ColumnSummary> columns, int maxRows, boolean diagnosed) {
    List<Row> rows = new ArrayList<>(List.of(new Row(headings(diagnosed), "")));
    for (ColumnSummary column : columns.subList(0, Math.min(maxRows, columns.size()))) {
      String lacking = column.kind() == Kind.HEAVY_TAILED ? "  no mean: " : "  no ESS: ";
      boolean noted = column.varies() ? column.kind() != Kind.VARYING : diagnosed;
      rows.add(new Row(cells(column, diagnosed), noted ? lacking + column.kind().reason() : ""));
    }
    return layOut(rows, columns.size() - maxRows);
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
    return layOut(rows.stream().map(cells -> new Row(cells, "")).toList(), 0);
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

  private static String layOut(List<Row> rows, int leftOut) {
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
    if (leftOut > 0) {
      text.append("... and ").append(leftOut).append(" more, which `alea summary` lists\n");
    }
    return text.toString();
  }

  private record Row(List<String> cells, String note) {}
}
