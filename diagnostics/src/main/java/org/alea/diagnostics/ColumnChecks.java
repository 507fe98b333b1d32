package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.List;

/** What any draws reveal, whichever algorithm made them: values that are unfit to average. */
public final class ColumnChecks {
  private static final int NAMES_SHOWN = 3;

  private ColumnChecks() {}

  /** Warnings of columns that are not finite, or have no mean. Neither changes the verdict. */
  public static List<Warning> of(List<ColumnSummary> columns) {
    List<Warning> warnings = new ArrayList<>();
    List<String> notFinite = names(columns, ColumnSummary.Kind.NOT_FINITE);
    if (!notFinite.isEmpty()) {
      warnings.add(
          new Warning(
              "not-finite",
              false,
              "Some draws of "
                  + some(notFinite)
                  + " are NaN or infinite, and have no ESS or R-hat.",
              "Check that the program assigns them, and that nothing overflows."));
    }
    List<String> heavy = names(columns, ColumnSummary.Kind.HEAVY_TAILED);
    if (!heavy.isEmpty()) {
      warnings.add(
          new Warning(
              "heavy-tail",
              false,
              "No mean or sd is given for "
                  + some(heavy)
                  + ": the tail is so heavy (Pareto k above 0.7) that they may not exist, and"
                  + " these draws can't estimate them.",
              "Use the median and the other quantiles."));
    }
    return warnings;
  }

  private static List<String> names(List<ColumnSummary> columns, ColumnSummary.Kind kind) {
    List<String> names = new ArrayList<>();
    for (ColumnSummary column : columns) {
      if (column.kind() == kind) {
        names.add(column.name());
      }
    }
    return names;
  }

  /** The first few names, and how many more there are. */
  public static String some(List<String> names) {
    if (names.size() <= NAMES_SHOWN) {
      return String.join(", ", names);
    }
    int others = names.size() - NAMES_SHOWN;
    return String.join(", ", names.subList(0, NAMES_SHOWN)) + " and " + others + " more";
  }
}
