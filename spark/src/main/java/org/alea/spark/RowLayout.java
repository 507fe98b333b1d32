package org.alea.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.binding.DataOptions;
import org.alea.formats.table.Names;

/**
 * Which of a row's numbers belong to which of a program's inputs.
 *
 * @param count the input that is the number of rows
 * @param inputs in the order of the numbers
 */
record RowLayout(String count, List<RowLayout.Input> inputs) implements Serializable {
  /** What a user writes for a column of ones. */
  static final String ONES = "1";

  /**
   * One input.
   *
   * @param columns their names in the file
   * @param matrix whether it has a second dimension, for the columns
   */
  record Input(String name, List<String> columns, boolean matrix) implements Serializable {}

  /** Matches each container that the other data lacks with its columns. */
  static RowLayout match(
      List<Declaration> declared, Data given, List<String> names, Options options) {
    Map<String, List<String>> bound = new HashMap<>(DataOptions.columns(options));
    List<Input> inputs = new ArrayList<>();
    Set<String> counts = new TreeSet<>();
    for (Declaration input : declared) {
      List<String> wanted = bound.remove(input.name());
      if (input.sizes().isEmpty() || (wanted == null && given.names().contains(input.name()))) {
        continue;
      }
      List<String> columns =
          Objects.requireNonNullElse(wanted, List.of(input.name())).stream()
              .flatMap(pattern -> matching(input.name(), pattern, names).stream())
              .toList();
      int rank = input.sizes().size();
      if (rank > 2 || input.kind() == Declaration.Kind.OTHER || (rank == 1 && columns.size() > 1)) {
        throw new InputException("'%s' can't hold the columns %s".formatted(input.name(), columns));
      }
      inputs.add(new Input(input.name(), columns, rank == 2));
      counts.add(input.sizes().getFirst());
    }
    if (!bound.isEmpty()) {
      throw new InputException("option 'bind': the program's data has no " + bound.keySet());
    }
    if (counts.size() != 1 || counts.contains("")) {
      throw new InputException(
          "expected the inputs in --rows to have one variable as their first size; those of %s are %s"
              .formatted(inputs.stream().map(Input::name).toList(), counts));
    }
    return new RowLayout(counts.iterator().next(), List.copyOf(inputs));
  }

  private static List<String> matching(String input, String pattern, List<String> names) {
    if (names.contains(pattern) || pattern.equals(ONES)) {
      return List.of(pattern);
    }
    String wanted =
        Arrays.stream(pattern.split("\\*", -1))
            .map(part -> Pattern.quote(Names.fold(part)))
            .collect(Collectors.joining(".*"));
    List<String> found = names.stream().filter(name -> Names.fold(name).matches(wanted)).toList();
    if (found.isEmpty() || (found.size() > 1 && !pattern.contains("*"))) {
      throw new InputException(
          "'%s' needs one column named '%s', and --rows has %s; name its columns with --bind"
              .formatted(input, pattern, names.stream().map(Names::quoted).toList()));
    }
    return found;
  }

  /** The columns of a row, in order. */
  List<String> columns() {
    return inputs.stream().flatMap(input -> input.columns().stream()).toList();
  }

  /** The data of some rows, given one after the other. */
  Data data(double[] rows) {
    int width = columns().size();
    int length = rows.length / width;
    Map<String, DataValue> values = new LinkedHashMap<>(Map.of(count, DataValue.of(length)));
    int from = 0;
    for (Input input : inputs) {
      int wide = input.columns().size();
      double[] numbers = new double[length * wide];
      for (int row = 0; row < length; row++) {
        System.arraycopy(rows, row * width + from, numbers, row * wide, wide);
      }
      int[] dims = input.matrix() ? new int[] {length, wide} : new int[] {length};
      values.put(input.name(), DataValue.of(numbers, dims));
      from += wide;
    }
    return Data.of("a subset of --rows", values);
  }
}
