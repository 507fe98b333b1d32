package org.alea.binding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.formats.table.Names;
import org.alea.work.Spelling;

/** Decides which columns of the tables belong to which variable. */
final class ColumnMatcher {
  private final List<Declaration> inputs;
  private final Map<String, ColumnBinding> bindings;
  private final Set<String> given;

  /** For these inputs, of which those {@code given} have a value from elsewhere. */
  ColumnMatcher(List<Declaration> inputs, Map<String, ColumnBinding> bindings, Set<String> given) {
    this.inputs = inputs;
    this.bindings = bindings;
    this.given = given;
  }

  /** A reading for each variable that a table has. */
  List<VariableReader> in(Headers headers) {
    Map<Declaration, List<Integer>> found = new LinkedHashMap<>();
    Set<Integer> taken = new HashSet<>();
    for (Declaration input : inputs) {
      ColumnBinding binding = bindings.get(input.name());
      if (binding != null) {
        found.put(input, bound(binding, headers));
      } else if (input.sizes().size() == 1 && input.kind() != Declaration.Kind.OTHER) {
        found.put(input, headers.exactly(input.name()));
      }
    }
    found.values().forEach(taken::addAll);
    // A column n is the vector n sooner than the size N, whatever its letter case.
    for (int rank : new int[] {1, 2, 0}) {
      Map<Integer, String> claims = new HashMap<>();
      for (Declaration input : inputs) {
        if (input.sizes().size() == rank
            && input.kind() != Declaration.Kind.OTHER
            && !bindings.containsKey(input.name())
            && found.getOrDefault(input, List.of()).isEmpty()) {
          List<Integer> columns = unbound(input, headers, taken);
          columns.forEach(column -> claim(headers, column, input.name(), claims));
          found.put(input, columns);
        }
      }
      taken.addAll(claims.keySet());
    }
    found.values().removeIf(List::isEmpty);
    return readings(found, headers);
  }

  private List<Integer> unbound(Declaration input, Headers headers, Set<Integer> taken) {
    String name = input.name();
    List<Integer> exact = headers.exactly(name);
    if (input.sizes().size() == 2) {
      List<Integer> numbered = given.contains(name) ? List.of() : headers.numbered(name, taken);
      return numbered.isEmpty() && !taken.containsAll(exact) ? exact : numbered;
    }
    if (!taken.containsAll(exact)) {
      return exact;
    }
    boolean rivalled =
        inputs.stream()
            .anyMatch(other -> other.sizes().isEmpty() && isRival(other.name(), name, headers));
    return input.sizes().isEmpty() && (rivalled || given.contains(name) || isSize(name))
        ? List.of()
        : headers.loosely(name, taken);
  }

  private static boolean isRival(String other, String name, Headers headers) {
    return Names.fold(other).equals(Names.fold(name)) && !headers.exactly(other).isEmpty();
  }

  private boolean isSize(String name) {
    return inputs.stream().anyMatch(other -> other.sizes().contains(name)) || isLevels(name);
  }

  private boolean isLevels(String name) {
    return inputs.stream().anyMatch(other -> other.levels().equals(name));
  }

  private static void claim(Headers headers, int column, String name, Map<Integer, String> claims) {
    String other = claims.put(column, name);
    if (other != null) {
      throw new InputException(
          "%s: the column %s could be '%s' or '%s'; say which with --bind"
              .formatted(
                  headers.table().source(), Names.quoted(headers.name(column)), other, name));
    }
  }

  private static List<Integer> bound(ColumnBinding binding, Headers headers) {
    List<Integer> columns = new ArrayList<>();
    for (String name : binding.columns()) {
      List<Integer> some = headers.bound(name);
      if (some.isEmpty()) {
        return List.of();
      }
      columns.addAll(some);
    }
    return columns.stream().allMatch(column -> column == Headers.ONES) ? List.of() : columns;
  }

  private List<VariableReader> readings(Map<Declaration, List<Integer>> found, Headers headers) {
    Set<String> rowSizes = new HashSet<>();
    for (Declaration input : found.keySet()) {
      if (input.sizes().size() == 1 && !input.sizes().getFirst().isEmpty()) {
        rowSizes.add(input.sizes().getFirst());
      }
    }
    List<VariableReader> readings = new ArrayList<>();
    found.forEach(
        (input, columns) -> {
          ColumnBinding binding = bindings.get(input.name());
          List<String> sizes = input.sizes();
          VariableReader.Shape shape;
          if (binding != null && sizes.isEmpty() && isLevels(input.name())) {
            shape = VariableReader.Shape.KEY;
          } else if (sizes.isEmpty()) {
            shape =
                binding == null && isSize(input.name())
                    ? VariableReader.Shape.SIZE
                    : VariableReader.Shape.SCALAR;
          } else if (sizes.size() == 2
              && rowSizes.contains(sizes.getLast())
              && !rowSizes.contains(sizes.getFirst())) {
            shape = VariableReader.Shape.TRANSPOSED;
          } else {
            shape = VariableReader.Shape.ROWS;
          }
          readings.add(new VariableReader(input, shape, headers, columns, binding));
        });
    return readings;
  }

  /** The error for a binding whose columns no table has. */
  static InputException unmatched(String variable, ColumnBinding binding, List<Headers> tables) {
    String start = "option 'bind': '" + variable + "': ";
    if (tables.isEmpty()) {
      return new InputException(start + "it takes the columns of a table, and --data names none");
    }
    for (String name : binding.columns()) {
      if (tables.stream().allMatch(headers -> headers.bound(name).isEmpty())) {
        List<String> all = tables.stream().flatMap(t -> t.table().columns().stream()).toList();
        return new InputException(
            "%sthere is no column %s%s\n%s"
                .formatted(
                    start, Names.quoted(name), Spelling.suggestion(name, all), listing(tables)));
      }
    }
    return new InputException(start + "expected columns of one table\n" + listing(tables));
  }

  static String listing(List<Headers> tables) {
    return tables.stream().map(Headers::listing).collect(Collectors.joining("\n"));
  }
}
