package org.alea.binding;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.formats.table.Names;
import org.alea.formats.table.Table;

/** Finds one table's columns by name: exactly, or else whatever their letter case and spacing. */
final class Headers {
  /** In a list of columns, stands for a column of ones. */
  static final int ONES = -1;

  private static final int MOST_LISTED = 20;

  private final Table table;
  private final List<String> folded;

  Headers(Table table) {
    this.table = table;
    this.folded = table.columns().stream().map(Names::fold).toList();
  }

  Table table() {
    return table;
  }

  /** The column that has exactly this name, as a list of one or none. */
  List<Integer> exactly(String name) {
    return single(name, where(i -> table.columns().get(i).equals(name)));
  }

  /** The column that has this name in any spelling, among those not taken. */
  List<Integer> loosely(String name, Set<Integer> taken) {
    String wanted = Names.fold(name);
    return single(
        name, where(i -> !wanted.isEmpty() && folded.get(i).equals(wanted) && !taken.contains(i)));
  }

  /** The columns of a matrix: {@code X1, X2}, {@code X.1, X.2} or {@code X[1], X[2]}. */
  List<Integer> numbered(String name, Set<Integer> taken) {
    Pattern pattern = Pattern.compile(Pattern.quote(Names.fold(name)) + "\\d{1,9}");
    TreeMap<Integer, Integer> byNumber = new TreeMap<>();
    for (int i : where(i -> pattern.matcher(folded.get(i)).matches() && !taken.contains(i))) {
      int number = Integer.parseInt(folded.get(i).substring(Names.fold(name).length()));
      Integer earlier = byNumber.put(number, i);
      if (earlier != null) {
        throw ambiguity(name, List.of(earlier, i));
      }
    }
    List<Integer> columns = List.copyOf(byNumber.values());
    if (!columns.isEmpty()
        && (byNumber.firstKey() > 1
            || byNumber.lastKey() - byNumber.firstKey() >= columns.size())) {
      throw new InputException(
          "%s: the columns %s for '%s' skip a number; name them with --bind %s=A,B"
              .formatted(table.source(), names(columns), name, name));
    }
    return columns;
  }

  /** The columns that one name in a binding stands for. */
  List<Integer> bound(String name) {
    List<Integer> found = exactly(name);
    found = found.isEmpty() ? loosely(name, Set.of()) : found;
    if (found.isEmpty() && name.contains("*")) {
      Pattern pattern =
          Pattern.compile(
              Arrays.stream(Names.fold(name).split("\\*", -1))
                  .map(Pattern::quote)
                  .collect(Collectors.joining(".*")));
      return where(i -> !folded.get(i).isEmpty() && pattern.matcher(folded.get(i)).matches());
    }
    return found.isEmpty() && name.equals("1") ? List.of(ONES) : found;
  }

  String name(int column) {
    return column == ONES ? "1" : table.columns().get(column);
  }

  /** What a user needs to see when a column is not found. */
  String listing() {
    return table.source() + " has the columns " + names(where(i -> !name(i).isEmpty()));
  }

  private String names(List<Integer> columns) {
    return Labels.listed(columns.stream().map(this::name).toList(), MOST_LISTED);
  }

  private List<Integer> where(IntPredicate test) {
    return IntStream.range(0, folded.size()).filter(test).boxed().toList();
  }

  private List<Integer> single(String name, List<Integer> columns) {
    if (columns.size() > 1) {
      throw ambiguity(name, columns);
    }
    return columns;
  }

  private InputException ambiguity(String name, List<Integer> columns) {
    return new InputException(
        "%s: the columns %s could each be '%s'; rename one"
            .formatted(table.source(), names(columns), name));
  }
}
