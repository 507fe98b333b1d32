package org.alea.formats.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.DataValue;
import org.alea.api.Options;

/** A reader of tables, of which the host reads only the columns that a model needs. */
public interface TableReader extends DataReader {
  /**
   * Finds a file's columns and counts its rows.
   *
   * @param expected {@linkplain Names#fold folded} names, which tell the header from a title
   * @throws org.alea.api.InputException if it is not a table
   */
  Table open(Path file, Set<String> expected, Options options) throws IOException;

  /** Every named column as reals. One that has text or a gap is an error only if it is used. */
  @Override
  default Data read(Path file, Options options) throws IOException {
    Table table = open(file, Set.of(), options);
    Map<Column, double[]> columns = new LinkedHashMap<>();
    for (int index = 0; index < table.columns().size(); index++) {
      if (!table.columns().get(index).isEmpty()) {
        double[] numbers = new double[table.rows()];
        columns.put(Column.ofReals(table, index, numbers, 0, 1), numbers);
      }
    }
    table.read(List.copyOf(columns.keySet()));
    Map<String, DataValue> values = new LinkedHashMap<>();
    columns.forEach(
        (column, numbers) ->
            values.merge(
                column.name(),
                column.problem().map(DataValue::unusable).orElse(DataValue.of(numbers)),
                (_, _) -> DataValue.unusable("two columns have this name")));
    return Data.of(table.source(), values);
  }
}
