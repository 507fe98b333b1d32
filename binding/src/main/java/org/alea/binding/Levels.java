package org.alea.binding;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.formats.table.Column;
import org.alea.formats.table.Names;

/** What the indices that count up to one size range over: numbers, or labels that they share. */
final class Levels {
  private static final Pattern PIECE = Pattern.compile("[0-9]+|[^0-9]+");
  private static final int MOST_LISTED = 8;

  private final String name;
  private final List<VariableReader> readings;
  private List<String> labels = List.of();
  private int largest;

  Levels(String name, List<VariableReader> readings) {
    this.name = name;
    this.readings = readings;
  }

  /** The labels in the order of their numbers; none if the cells are numbers. */
  List<String> labels() {
    return labels;
  }

  /** The number of labels, or the largest number. */
  int count() {
    return labels.isEmpty() ? largest : labels.size();
  }

  List<VariableReader> readings() {
    return readings;
  }

  String describe(int level) {
    return labels.isEmpty() ? String.valueOf(level) : Names.quoted(labels.get(level - 1));
  }

  /**
   * Turns the labels in the cells into numbers.
   *
   * @param fitted the labels of an earlier fit, which must keep their numbers; or none
   * @param grows whether other labels may follow those
   */
  void code(List<String> fitted, boolean grows, BindingMessages remarks) {
    List<String> fixed = fitted;
    Set<String> found = new HashSet<>();
    for (VariableReader reading : readings) {
      reading.columns.forEach(column -> found.addAll(column.labels().keySet()));
      if (fitted.isEmpty() && reading.binding != null && !reading.binding.order().isEmpty()) {
        fixed = reading.binding.order();
      }
    }
    if (found.isEmpty() && fixed.isEmpty()) {
      readings.forEach(this::checkNumbers);
      return;
    }
    fixed = grows && !fitted.isEmpty() ? extended(fitted, found, remarks) : fixed;
    boolean unlisted = fixed.isEmpty();
    String who =
        unlisted ? "the ordered category has" : fitted.isEmpty() ? "--bind lists" : "the fit saw";
    fixed = unlisted ? orderInFiles() : fixed;
    labels = fixed.isEmpty() ? found.stream().sorted(Levels::compare).toList() : fixed;
    Map<String, Integer> codes = new HashMap<>();
    labels.forEach(label -> codes.put(label, codes.size() + 1));
    for (VariableReader reading : readings) {
      for (Column column : reading.columns) {
        checkLabels(reading, column, codes, who);
        column.code(codes);
      }
    }
    if (unlisted) {
      remarks.note(
          "%s: 1 to %d stand for %s"
              .formatted(variables(), labels.size(), Labels.listed(labels, MOST_LISTED)));
      warnOfLookalikes(remarks);
    }
  }

  /** A label that differs from a known one only in its spelling is a slip, and is not added. */
  private List<String> extended(List<String> fitted, Set<String> found, BindingMessages remarks) {
    Set<String> known = fitted.stream().map(Levels::letters).collect(Collectors.toSet());
    List<String> fresh =
        found.stream()
            .filter(label -> !known.contains(letters(label)))
            .sorted(Levels::compare)
            .toList();
    if (!fresh.isEmpty()) {
      remarks.warning(
          "%s: the fit never saw %s, whose effects are drawn from their prior"
              .formatted(variables(), Labels.listed(fresh, MOST_LISTED)));
    }
    return Stream.concat(fitted.stream(), fresh.stream()).toList();
  }

  private static String letters(String label) {
    return label.toLowerCase(Locale.ROOT).replaceAll("\\h", "");
  }

  /** The labels of the columns that are ordered categories; none if no column is. */
  private List<String> orderInFiles() {
    List<String> order = List.of();
    for (VariableReader reading : readings) {
      for (Column column : reading.columns) {
        List<String> own = column.order().orElse(order);
        if (column.order().isPresent()
            && (own.isEmpty() || !(order.isEmpty() || order.equals(own)))) {
          throw reading.error(
              "the column %s is an ordered category, but %s. List the labels, as in --bind '%s=%s:low<mid<high'"
                  .formatted(
                      Names.quoted(column.name()),
                      own.isEmpty()
                          ? "the file doesn't hold its order"
                          : "another that counts to '"
                              + name
                              + "' has other labels or another order",
                      reading.input.name(),
                      Names.printable(column.name())));
        }
        order = own;
      }
    }
    return order;
  }

  private String variables() {
    return readings.stream()
        .filter(reading -> reading.shape != VariableReader.Shape.KEY)
        .map(reading -> reading.input.name())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private void checkNumbers(VariableReader reading) {
    int[] cells = reading.ints();
    for (int i = 0; i < cells.length; i++) {
      // An index without a stated range may use 0 for "none", and the model then checks it.
      if (cells[i] < 1
          && readings.stream().anyMatch(other -> other.shape == VariableReader.Shape.KEY)) {
        throw new InputException(
            "%s: expected a number from 1, found %d. %s"
                .formatted(
                    reading.place(i), cells[i], reading.columns.getFirst().verbatimAdvice()));
      }
      largest = Math.max(largest, cells[i]);
    }
  }

  private void checkLabels(
      VariableReader reading, Column column, Map<String, Integer> codes, String who) {
    String source = reading.table.source();
    if (column.labels().isEmpty() && reading.table.rows() > 0) {
      throw new InputException(
          "%s, %s: expected one of the labels that '%s' counts, such as %s, found a number"
              .formatted(source, column.place(0), name, describe(1)));
    }
    column
        .labels()
        .forEach(
            (label, row) -> {
              if (!codes.containsKey(label)) {
                throw new InputException(
                    "%s, %s: %s is not among the labels that %s: %s"
                        .formatted(
                            source,
                            column.place(row),
                            Names.quoted(label),
                            who,
                            Labels.listed(labels, MOST_LISTED)));
              }
            });
  }

  private void warnOfLookalikes(BindingMessages remarks) {
    Map<String, String> byLetters = new HashMap<>();
    for (String label : labels) {
      String other = byLetters.put(letters(label), label);
      if (other != null) {
        remarks.warning(
            "%s: %s and %s differ only in letter case or spaces, and are taken for two labels"
                .formatted(variables(), Names.quoted(other), Names.quoted(label)));
        return;
      }
    }
  }

  /** Warns where numbers look like codes, most of whose range no row has. */
  void warnIfSparse(BindingMessages remarks) {
    long used =
        readings.stream().flatMapToInt(reading -> Arrays.stream(reading.ints())).distinct().count();
    if (labels.isEmpty() && 2 * used < largest) {
      remarks.warning(
          "%s is taken to be %d, the largest number in %s, though only %d numbers occur. %s"
              .formatted(
                  name,
                  largest,
                  variables(),
                  used,
                  readings.getFirst().columns.getFirst().verbatimAdvice()));
    }
  }

  /** As a person sorts: whatever the letter case, and with site 2 before site 10. */
  private static int compare(String a, String b) {
    Matcher left = PIECE.matcher(a);
    Matcher right = PIECE.matcher(b);
    while (true) {
      boolean moreLeft = left.find();
      boolean moreRight = right.find();
      if (!moreLeft || !moreRight) {
        return moreLeft == moreRight ? a.compareTo(b) : moreLeft ? 1 : -1;
      }
      int order = comparePieces(left.group(), right.group());
      if (order != 0) {
        return order;
      }
    }
  }

  private static int comparePieces(String a, String b) {
    boolean left = a.charAt(0) >= '0' && a.charAt(0) <= '9';
    boolean right = b.charAt(0) >= '0' && b.charAt(0) <= '9';
    if (left && right) {
      return new BigInteger(a).compareTo(new BigInteger(b));
    }
    return left == right ? a.compareToIgnoreCase(b) : left ? -1 : 1;
  }
}
