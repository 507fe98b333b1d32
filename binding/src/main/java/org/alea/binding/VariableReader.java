package org.alea.binding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.formats.table.Column;
import org.alea.formats.table.Names;
import org.alea.formats.table.Table;
import org.jspecify.annotations.Nullable;

/** One variable's columns in one table, and the array into which they are read. */
final class VariableReader {
  /** How the cells become the variable. */
  enum Shape {
    /** Its first dimension counts the rows. */
    ROWS,
    /** Its second dimension counts the rows. */
    TRANSPOSED,
    /** Every row has the same value. */
    SCALAR,
    /** The same, for a size: any other column only happens to have its name. */
    SIZE,
    /** The column says which of the levels that this variable counts each row is about. */
    KEY
  }

  private static final int MOST_CELLS = Integer.MAX_VALUE - 8;

  final Declaration input;
  final Shape shape;
  final Table table;
  final List<String> names;
  final @Nullable ColumnBinding binding;
  final List<Column> columns = new ArrayList<>();

  private final List<Integer> indices;
  private int[] ints = {};
  private double[] reals = {};

  VariableReader(
      Declaration input,
      Shape shape,
      Headers headers,
      List<Integer> indices,
      @Nullable ColumnBinding binding) {
    this.input = input;
    this.shape = shape;
    this.table = headers.table();
    this.indices = indices;
    this.names = indices.stream().map(headers::name).toList();
    this.binding = binding;
    int rank = input.sizes().size();
    if (rank > 2 || input.kind() == Declaration.Kind.OTHER) {
      throw error("a table can't fill tuples, or more than two dimensions; give it in JSON");
    }
    if (rank < 2 && indices.size() > 1) {
      throw error("it is declared with room for one column, and is bound to " + indices.size());
    }
    if (binding != null && binding.verbatim() && input.kind() == Declaration.Kind.REAL) {
      throw error("labels become integers, and it is declared as real");
    }
    if ((long) table.rows() * indices.size() > MOST_CELLS) {
      throw error("one variable can hold at most " + MOST_CELLS + " numbers");
    }
  }

  /** Makes room for the cells; with {@code verbatim} each is a label. */
  void allocate(boolean verbatim) {
    int rows = table.rows();
    int width = indices.size();
    boolean real = input.kind() == Declaration.Kind.REAL;
    ints = new int[real ? 0 : rows * width];
    reals = new double[real ? rows * width : 0];
    if (indices.contains(Headers.ONES)) {
      Arrays.fill(ints, 1);
      Arrays.fill(reals, 1);
    }
    Column.Integers kind =
        !isIndex()
            ? Column.Integers.NUMBERS
            : verbatim ? Column.Integers.LABELS : Column.Integers.NUMBERS_OR_LABELS;
    for (int j = 0; j < width; j++) {
      int offset = shape == Shape.TRANSPOSED ? j * rows : j;
      int stride = shape == Shape.TRANSPOSED ? 1 : width;
      if (indices.get(j) != Headers.ONES) {
        columns.add(
            real
                ? Column.ofReals(table, indices.get(j), reals, offset, stride)
                : Column.ofIntegers(table, indices.get(j), kind, ints, offset, stride));
      }
    }
  }

  boolean isVerbatim() {
    return binding != null && binding.verbatim();
  }

  boolean isIndex() {
    return input.kind() == Declaration.Kind.INDEX || shape == Shape.KEY || isVerbatim();
  }

  /** The name under which its labels are kept: the variable that counts them, or else its own. */
  String levels() {
    return input.levels().isEmpty() ? input.name() : input.levels();
  }

  /** The size that the rows stand for; empty if it has no name. */
  String rowSize() {
    List<String> sizes = input.sizes();
    return sizes.isEmpty() ? "" : shape == Shape.TRANSPOSED ? sizes.getLast() : sizes.getFirst();
  }

  /** The size that the columns stand for; empty if it has no name. */
  String columnSize() {
    List<String> sizes = input.sizes();
    return sizes.size() < 2 ? "" : shape == Shape.TRANSPOSED ? sizes.getFirst() : sizes.getLast();
  }

  /** The cells of an index. */
  int[] ints() {
    return ints;
  }

  /** The table's row, from 0, that a cell came from. */
  int row(int cell) {
    return shape == Shape.TRANSPOSED ? cell % table.rows() : cell / indices.size();
  }

  /** Where a cell came from. */
  String place(int cell) {
    int row = row(cell);
    int column = shape == Shape.TRANSPOSED ? cell / table.rows() : cell % indices.size();
    return "%s, row %d, column %s"
        .formatted(table.source(), table.rowNumber(row), Names.quoted(names.get(column)));
  }

  /** What is wrong with the cells, by file, row and column. */
  Optional<String> problem() {
    return columns.stream()
        .flatMap(column -> column.problem().stream())
        .findFirst()
        .map(problem -> table.source() + ", " + problem);
  }

  /** The same, but for missing values, which a model may be able to infer. */
  Optional<String> misfit() {
    return shape == Shape.ROWS || shape == Shape.TRANSPOSED
        ? columns.stream()
            .flatMap(column -> column.misfit().stream())
            .findFirst()
            .map(problem -> table.source() + ", " + problem)
        : problem();
  }

  DataValue whole() {
    DataValue value = shaped(ints, reals, table.rows());
    int[] missing = columns.stream().flatMapToInt(Column::missing).sorted().toArray();
    return missing.length == 0
        ? value
        : value.withMissing(
            missing, problem().orElseThrow().substring(table.source().length() + 2));
  }

  /** The first row that differs from the first, or -1. */
  int firstDifferentRow() {
    return IntStream.range(0, table.rows()).filter(row -> !agree(0, row)).findFirst().orElse(-1);
  }

  DataValue scalar() {
    if (table.rows() == 0) {
      throw error("expected a value, but the table has no rows");
    }
    if (firstDifferentRow() >= 0) {
      throw new InputException(
          "%s: '%s' is declared as a single value, but this differs from row %d"
              .formatted(place(firstDifferentRow()), input.name(), table.rowNumber(0)));
    }
    return reals.length > 0 ? DataValue.of(reals[0]) : DataValue.of(ints[0]);
  }

  /** One row for each level, from the rows where the key has that level. These must agree. */
  DataValue gathered(VariableReader key, int count, IntFunction<String> levelName) {
    Optional<String> gap = problem().or(key::problem);
    if (gap.isPresent()) {
      throw new InputException(gap.get());
    }
    Map<Integer, Integer> firstRows = new HashMap<>();
    for (int row = 0; row < table.rows(); row++) {
      Integer first = firstRows.putIfAbsent(key.ints[row], row);
      if (first != null && !agree(first, row)) {
        throw error(
            "it has one value for each %s, but rows %d and %d differ, and both are for %s"
                .formatted(
                    Names.quoted(key.names.getFirst()),
                    table.rowNumber(first),
                    table.rowNumber(row),
                    levelName.apply(key.ints[row])));
      }
    }
    for (int level = 1; level <= count; level++) {
      if (!firstRows.containsKey(level)) {
        throw error(
            "no row has %s in the column %s"
                .formatted(levelName.apply(level), Names.quoted(key.names.getFirst())));
      }
    }
    int width = indices.size();
    int[] someInts = new int[ints.length == 0 ? 0 : count * width];
    double[] someReals = new double[reals.length == 0 ? 0 : count * width];
    for (int level = 0; level < count; level++) {
      for (int j = 0; j < width; j++) {
        int from = cell(Objects.requireNonNull(firstRows.get(level + 1)), j, table.rows());
        if (reals.length > 0) {
          someReals[cell(level, j, count)] = reals[from];
        } else {
          someInts[cell(level, j, count)] = ints[from];
        }
      }
    }
    return shaped(someInts, someReals, count);
  }

  private int cell(int row, int column, int rows) {
    return shape == Shape.TRANSPOSED ? column * rows + row : row * indices.size() + column;
  }

  private boolean agree(int row, int other) {
    for (int j = 0; j < indices.size(); j++) {
      int a = cell(row, j, table.rows());
      int b = cell(other, j, table.rows());
      if (reals.length > 0 ? reals[a] != reals[b] : ints[a] != ints[b]) {
        return false;
      }
    }
    return true;
  }

  private DataValue shaped(int[] someInts, double[] someReals, int rows) {
    int width = indices.size();
    int[] dims =
        input.sizes().size() < 2
            ? new int[] {rows}
            : shape == Shape.TRANSPOSED ? new int[] {width, rows} : new int[] {rows, width};
    return someReals.length > 0 ? DataValue.of(someReals, dims) : DataValue.of(someInts, dims);
  }

  InputException error(String message) {
    return new InputException(table.source() + ": '" + input.name() + "': " + message);
  }
}
