package org.alea.formats.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.formats.CsvText;
import org.jspecify.annotations.Nullable;

/**
 * Takes the cells of one column of a table into an array, which other columns may share as those of
 * a matrix. A cell that doesn't fit is remembered, and told by {@link #problem()}.
 */
public final class Column {
  /** What the cells of a column of integers may be. */
  public enum Integers {
    /** Whole numbers. */
    NUMBERS,
    /** All whole numbers, or all labels. */
    NUMBERS_OR_LABELS,
    /** Labels, even where they look like numbers or like a missing value. */
    LABELS
  }

  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", ".", "-", "?");
  private static final Map<String, Integer> TRUTHS =
      Map.of("true", 1, "false", 0, "yes", 1, "no", 0);
  private static final int GAPS_SHOWN = 6;

  private final Table table;
  private final int index;
  private final double @Nullable [] reals;
  private final int @Nullable [] ints;
  private Integers kind;
  private final int offset;
  private final int stride;

  /** Until {@link #code} is called, a label's cells hold the row where it first appears. */
  private final Map<String, Integer> labels = new LinkedHashMap<>();

  private final List<Long> gapRows = new ArrayList<>();
  private String firstGap = "";
  private final BitSet gaps = new BitSet();
  private int numbers;
  private int firstNumberRow;
  private @Nullable String refusal;
  private @Nullable List<String> order;

  private Column(
      Table table,
      int index,
      double @Nullable [] reals,
      int @Nullable [] ints,
      Integers kind,
      int offset,
      int stride) {
    this.table = table;
    this.index = index;
    this.reals = reals;
    this.ints = ints;
    this.kind = kind;
    this.offset = offset;
    this.stride = stride;
  }

  /** A column whose row {@code r} goes to {@code values[offset + r * stride]}. */
  public static Column ofReals(Table table, int index, double[] values, int offset, int stride) {
    return new Column(table, index, values, null, Integers.NUMBERS, offset, stride);
  }

  /** The same for integers. */
  public static Column ofIntegers(
      Table table, int index, Integers kind, int[] values, int offset, int stride) {
    return new Column(table, index, null, values, kind, offset, stride);
  }

  /** Its place among the table's columns, from 0. */
  public int index() {
    return index;
  }

  /** Its name in the table. */
  public String name() {
    return table.columns().get(index);
  }

  /** Whether it wants every cell as {@link #text}, exactly as written. */
  public boolean isVerbatim() {
    return kind == Integers.LABELS;
  }

  /** Takes a number. NaN is how many programs write a missing value. */
  public void number(int row, double value) {
    if (Double.isNaN(value)) {
      gap(row, "NaN");
      return;
    }
    if (numbers++ == 0) {
      firstNumberRow = row;
    }
    if (reals != null) {
      reals[offset + row * stride] = value;
    } else if ((int) value == value) {
      Objects.requireNonNull(ints)[offset + row * stride] = (int) value;
    } else {
      StringBuilder found = new StringBuilder();
      CsvText.appendNumber(found, value);
      refuse(row, "expected a whole number of at most 32 bits, found " + found);
    }
  }

  /** Takes a cell that is not a number, without the spaces around it; empty if it has nothing. */
  public void text(int row, String text) {
    Integer known = labels.get(text);
    if (known != null) {
      Objects.requireNonNull(ints)[offset + row * stride] = known;
      return;
    }
    String word = text.toLowerCase(Locale.ROOT);
    if (isVerbatim() ? text.isEmpty() : MISSING.contains(word)) {
      gap(row, text);
    } else if (kind != Integers.NUMBERS) {
      Objects.requireNonNull(ints)[offset + row * stride] =
          labels.computeIfAbsent(label(text), _ -> row);
    } else if (TRUTHS.containsKey(word)) {
      number(row, TRUTHS.get(word));
    } else if (refusal == null) {
      String advice =
          ints == null || numbers > 0
              ? ""
              : ". If the column holds labels, declare its variable with lower=1";
      refuse(row, "expected a number, found " + Names.quoted(text) + advice);
    }
  }

  private static String label(String text) {
    return Normalizer.normalize(text.replace('\u00a0', ' '), Normalizer.Form.NFC);
  }

  /**
   * Takes, before any cell, the categories of a column that its file calls ordered; none if the
   * file has lost their order. Where labels may stand, each cell is then one.
   */
  public void ordered(List<String> categories) {
    if (kind != Integers.NUMBERS) {
      kind = Integers.LABELS;
      order = categories.stream().map(Column::label).distinct().toList();
    }
  }

  /** The labels as its file orders them, if it does, with those that no row has. */
  public Optional<List<String>> order() {
    return Optional.ofNullable(order);
  }

  /** Notes a cell that can't be read, unless an earlier one is noted. */
  public void refuse(int row, String why) {
    if (refusal == null) {
      refusal = place(row) + ": " + why;
    }
  }

  private void gap(int row, String text) {
    boolean first = gaps.isEmpty();
    gaps.set(row);
    if (first) {
      String found = text.isEmpty() ? "" : " (" + Names.quoted(text) + ")";
      firstGap = place(row) + ": the value is missing" + found;
    } else if (gapRows.size() < GAPS_SHOWN) {
      gapRows.add(table.rowNumber(row));
    }
  }

  /** A cell, as messages name it after the file. */
  public String place(int row) {
    return "row " + table.rowNumber(row) + ", column " + Names.quoted(name());
  }

  /** What is wrong with the cells that have a value, by row and column. */
  public Optional<String> misfit() {
    return refusal != null
        ? Optional.of(refusal)
        : numbers == 0 || labels.isEmpty() ? Optional.empty() : Optional.of(mixture());
  }

  /** That, or else where values are missing. */
  public Optional<String> problem() {
    return misfit()
        .or(
            () ->
                gaps.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                        firstGap
                            + otherGaps()
                            + ". Fill in or delete such rows: none is dropped for you"));
  }

  /** The places in the array whose values are missing. */
  public IntStream missing() {
    return gaps.stream().map(row -> offset + row * stride);
  }

  private String otherGaps() {
    int count = gaps.cardinality();
    if (count == 1) {
      return "";
    }
    String rows = gapRows.stream().map(String::valueOf).collect(Collectors.joining(", "));
    int rest = count - 1 - gapRows.size();
    return (count == 2 ? ", as in row " : ", as in rows ")
        + rows
        + (rest > 0 ? " and " + rest + " more" : "");
  }

  /** Blames the rarer kind of cell. */
  private String mixture() {
    Map.Entry<String, Integer> label = labels.entrySet().iterator().next();
    String cause =
        2L * numbers < table.rows()
            ? place(firstNumberRow) + ": expected a label like the others, found a number"
            : place(label.getValue())
                + ": expected a number like the others, found "
                + Names.quoted(label.getKey());
    return cause + ". " + verbatimAdvice();
  }

  /** How a user has the cells taken as they are. */
  public String verbatimAdvice() {
    return "To take each cell as a label just as it is, use --bind VARIABLE="
        + Names.printable(name())
        + ":text";
  }

  /** The labels found, each with its first row, in the order of those rows. */
  public Map<String, Integer> labels() {
    return Collections.unmodifiableMap(labels);
  }

  /** Writes each label's number in its cells. Call it once, with a number for every label. */
  public void code(Map<String, Integer> codes) {
    int[] cells = Objects.requireNonNull(ints);
    Iterator<String> inOrder = labels.keySet().iterator();
    for (int row = gaps.nextClearBit(0); row < table.rows(); row = gaps.nextClearBit(row + 1)) {
      int first = cells[offset + row * stride];
      cells[offset + row * stride] =
          first == row
              ? Objects.requireNonNull(codes.get(inOrder.next()))
              : cells[offset + first * stride];
    }
  }
}
