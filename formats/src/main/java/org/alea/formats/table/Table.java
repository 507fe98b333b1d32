package org.alea.formats.table;

import java.io.IOException;
import java.util.List;

/** A file of rows under named columns, none of whose cells is in memory. */
public interface Table {
  /** What messages call it. */
  String source();

  /** The names of the columns, as written. */
  List<String> columns();

  /** The number of rows of data. */
  int rows();

  /** The number under which a user finds a row of data, which is counted here from 0. */
  default long rowNumber(int row) {
    return row + 1L;
  }

  /** What was passed over that a user may have taken for data. */
  default List<String> warnings() {
    return List.of();
  }

  /** Hands each of these columns all its cells, in order. */
  void read(List<Column> wanted) throws IOException;
}
