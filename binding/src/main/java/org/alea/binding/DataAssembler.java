package org.alea.binding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.formats.table.Column;
import org.alea.formats.table.Names;
import org.alea.formats.table.Table;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** Reads the matched columns, and makes the variables and their sizes from them. */
final class DataAssembler {
  private static final int MOST_PROBLEMS = 10;

  private final List<Declaration> inputs;
  private final List<Headers> tables;
  private final List<VariableReader> readings;
  private final @Nullable FittedBinding earlier;
  private final List<VariableReader> byRows = new ArrayList<>();
  private final BindingMessages remarks = new BindingMessages();
  private final Map<String, Levels> levels = new LinkedHashMap<>();
  private final Map<String, List<String>> labels = new LinkedHashMap<>();

  DataAssembler(
      List<Declaration> inputs,
      List<Headers> tables,
      List<VariableReader> readings,
      @Nullable FittedBinding earlier) {
    this.inputs = inputs;
    this.tables = tables;
    this.readings = readings;
    this.earlier = earlier;
    readings.stream()
        .filter(VariableReader::isIndex)
        .collect(
            Collectors.groupingBy(VariableReader::levels, LinkedHashMap::new, Collectors.toList()))
        .forEach((name, sharing) -> levels.put(name, new Levels(name, sharing)));
  }

  /** The tables' variables with those given elsewhere, and the sizes of both. */
  BoundData join(Data given) {
    read();
    levels.forEach(
        (name, each) -> {
          each.code(fitted(name), earlier != null && earlier.growing().contains(name), remarks);
          if (!each.labels().isEmpty()) {
            labels.put(name, each.labels());
          }
        });
    Data data = given;
    for (Headers headers : tables) {
      data = data.merge(variables(headers.table(), given));
    }
    warnOfOrder(given);
    Map<String, DataValue> sizes = sizes(data);
    if (!tables.isEmpty() && !sizes.isEmpty()) {
      remarks.note(
          sizes.entrySet().stream()
              .map(size -> size.getKey() + " = " + size.getValue().ints()[0])
              .collect(Collectors.joining(", ", "Sizes from the data: ", "")));
    }
    readings.forEach(this::labelColumns);
    return new BoundData(
        data.merge(Data.of(sizes.isEmpty() ? "" : "the sizes worked out", sizes)),
        labels,
        remarks,
        ColumnMatcher.listing(tables),
        Set.of(),
        new RowPlaces(byRows, labels));
  }

  private List<String> fitted(String size) {
    return earlier == null ? List.of() : earlier.labels(size);
  }

  private void read() {
    for (VariableReader reading : readings) {
      Levels shared = levels.get(reading.levels());
      reading.allocate(
          shared != null && shared.readings().stream().anyMatch(VariableReader::isVerbatim));
    }
    for (Headers headers : tables) {
      Table table = headers.table();
      List<Column> wanted = in(table).flatMap(reading -> reading.columns.stream()).toList();
      table.warnings().forEach(remarks::warning);
      if (wanted.isEmpty()) {
        remarks.warning("the model takes nothing from this table: " + headers.listing());
      } else if (table.rows() == 0) {
        remarks.warning(table.source() + " has no rows below its header");
      }
      try {
        table.read(wanted);
      } catch (IOException e) {
        throw Failure.unreadable(Path.of(table.source()), e);
      }
    }
    List<String> problems =
        readings.stream()
            .filter(reading -> reading.shape != VariableReader.Shape.SIZE)
            .flatMap(reading -> reading.misfit().stream())
            .distinct()
            .limit(MOST_PROBLEMS)
            .toList();
    if (!problems.isEmpty()) {
      throw new InputException(String.join("\n", problems));
    }
  }

  @SuppressWarnings("ReferenceEquality") // A file that is named twice is two tables.
  private Stream<VariableReader> in(Table table) {
    return readings.stream().filter(reading -> reading.table == table);
  }

  private Data variables(Table table, Data given) {
    Map<String, DataValue> values = new LinkedHashMap<>();
    for (VariableReader reading : in(table).toList()) {
      String name = reading.input.name();
      switch (reading.shape) {
        case KEY -> {}
        case SCALAR -> values.put(name, reading.scalar());
        case SIZE -> {
          if (reading.problem().isEmpty() && table.rows() > 0 && reading.firstDifferentRow() < 0) {
            values.put(name, reading.scalar());
          }
        }
        case ROWS, TRANSPOSED -> {
          if (!isOnlyAKey(reading)) {
            values.put(name, container(reading, given));
          }
        }
      }
    }
    return Data.of(table.source(), values);
  }

  /** Whether this is the column of groups in a table that has a row for each group. */
  private boolean isOnlyAKey(VariableReader index) {
    List<VariableReader> same = readings.stream().filter(o -> o.input.equals(index.input)).toList();
    return index.isIndex()
        && describesLevels(index)
        && same.stream()
            .anyMatch(other -> !describesLevels(other) || other.table.rows() > index.table.rows());
  }

  private boolean describesLevels(VariableReader index) {
    List<String> sizes =
        in(index.table).filter(other -> !other.equals(index)).map(VariableReader::rowSize).toList();
    return sizes.contains(index.levels()) && !sizes.contains(index.rowSize());
  }

  /** A variable with an element for each level is put in the order of the levels. */
  private DataValue container(VariableReader reading, Data given) {
    String size = reading.rowSize();
    Levels counted = levels.get(size);
    List<VariableReader> keys =
        in(reading.table)
            .filter(key -> key.isIndex() && key.levels().equals(size) && key.names.size() == 1)
            .filter(key -> !key.rowSize().equals(size))
            .toList();
    if (counted != null && keys.size() == 1) {
      int count = Math.max(counted.count(), BoundData.integer(given, size).orElse(0));
      if (counted.labels().isEmpty() || count == counted.count()) {
        return reading.gathered(keys.getFirst(), count, counted::describe);
      }
    } else if (labels.containsKey(size) || !fitted(size).isEmpty()) {
      throw reading.error(
          "it has a value for each label that '%s' counts, and no one column tells which label a row is for. Add one, and give --bind %s=COLUMN"
              .formatted(size, size));
    }
    byRows.add(reading);
    return reading.whole();
  }

  private void warnOfOrder(Data given) {
    for (Declaration input : inputs) {
      Stream.concat(input.sizes().stream(), Stream.of(input.levels()))
          .filter(size -> labels.containsKey(size) && given.find(input.name()).isPresent())
          .forEach(
              size ->
                  remarks.warning(
                      "%s: '%s' has no labels, and is taken to follow the order %s"
                          .formatted(
                              given.source(input.name()),
                              input.name(),
                              Labels.listed(labels.getOrDefault(size, List.of()), 8))));
    }
  }

  private Map<String, DataValue> sizes(Data data) {
    SizeInference sizes =
        new SizeInference(inputs, data, (input, dimension) -> where(data, input, dimension));
    levels.forEach(
        (name, each) -> {
          VariableReader first = each.readings().getFirst();
          String column = Names.quoted(first.names.getFirst()) + " in " + first.table.source();
          if (!each.labels().isEmpty()) {
            sizes.add(name, each.count(), "by the labels of the column " + column);
          } else if (sizes.lacks(name) && (earlier == null || earlier.free().contains(name))) {
            sizes.add(name, each.count(), "by the largest number of the column " + column);
            each.warnIfSparse(remarks);
          }
        });
    return sizes.workedOut();
  }

  private String where(Data data, Declaration input, int dimension) {
    String what = "size";
    for (VariableReader reading : readings) {
      if (reading.input.equals(input)) {
        what =
            (reading.shape == VariableReader.Shape.TRANSPOSED) == (dimension == 1)
                ? "rows"
                : "columns";
      }
    }
    return "by the %s of '%s' in %s".formatted(what, input.name(), data.source(input.name()));
  }

  /** The columns that a user binds to a matrix name the elements of its coefficients. */
  private void labelColumns(VariableReader reading) {
    String size = reading.columnSize();
    if (reading.binding == null || size.isEmpty()) {
      return;
    }
    List<String> before = fitted(size).stream().map(Names::fold).toList();
    List<String> now = reading.names.stream().map(Names::fold).toList();
    if (!now.equals(before) && now.size() == before.size() && now.containsAll(before)) {
      throw reading.error(
          "expected the columns in the fit's order, " + Labels.listed(fitted(size), 8));
    }
    labels.putIfAbsent(size, reading.names);
  }
}
