package org.alea.binding;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.alea.formats.table.Names;

/** Where the elements of the variables whose rows are a table's rows stand in that table. */
public final class RowPlaces {
  /** For data that came from no table. */
  static final RowPlaces NONE = new RowPlaces(List.of(), Map.of());

  private final List<VariableReader> readers;
  private final Map<String, List<String>> levels;

  RowPlaces(List<VariableReader> readers, Map<String, List<String>> levels) {
    this.readers = readers;
    this.levels = levels;
  }

  /** The file, row and column of an element, whose last index runs fastest. */
  public Optional<String> cell(String variable, int element) {
    return reader(variable).map(reader -> reader.place(element));
  }

  /** The same without folders, and with the labels in that row. */
  @SuppressWarnings("ReferenceEquality") // A file that is named twice is two tables.
  public Optional<String> row(String variable, int element) {
    return reader(variable)
        .map(
            own -> {
              int row = own.row(element);
              StringJoiner labels = new StringJoiner(", ", " (", ")").setEmptyValue("");
              for (VariableReader other : readers) {
                List<String> names = levels.getOrDefault(other.levels(), List.of());
                if (other.table == own.table
                    && other.isIndex()
                    && other.names.size() == 1
                    && !names.isEmpty()
                    && other.ints()[row] > 0) {
                  labels.add(
                      Names.printable(
                          other.names.getFirst() + " " + names.get(other.ints()[row] - 1)));
                }
              }
              return Path.of(own.table.source()).getFileName()
                  + ", row "
                  + own.table.rowNumber(row)
                  + labels;
            });
  }

  private Optional<VariableReader> reader(String variable) {
    return readers.stream().filter(reader -> reader.input.name().equals(variable)).findFirst();
  }
}
