package org.alea.formats.table;

import java.util.List;
import java.util.stream.IntStream;

/** Whether each row starts with a name that has no heading, as R's {@code write.table} writes. */
enum RowNames {
  NONE,
  /** Quoted, or counting from 1. */
  CERTAIN,
  /** Different in each row. The header might instead have lost its last name. */
  LIKELY;

  /** Judges by the first rows that are below a header of this width. */
  static RowNames of(int names, List<CsvLayout.Line> below, char separator) {
    List<CsvLayout.Line> wide = below.stream().filter(row -> row.size() == names + 1).toList();
    if (2 * wide.size() <= below.size()) {
      return NONE;
    }
    boolean quoted = wide.stream().allMatch(CsvLayout.Line::startsWithQuote);
    if (wide.stream().allMatch(row -> row.cells().getLast().isEmpty())) {
      // A separator ends each row, unless R wrote an empty last column. It quotes no other number.
      boolean numbered = wide.stream().allMatch(row -> isNumber(row, 0) && row.hasBareCell());
      return quoted && numbered ? CERTAIN : NONE;
    }
    if (quoted) {
      return CERTAIN;
    }
    // The extra cell may be half of a number with a decimal comma, or with a space at its
    // thousands.
    if (separator == ',' || (separator == ' ' && names == 1 && isOneNumberEach(wide))) {
      return NONE;
    }
    if (IntStream.range(0, wide.size()).allMatch(i -> first(wide.get(i)).equals(i + 1 + ""))) {
      return CERTAIN;
    }
    boolean distinct = wide.stream().map(RowNames::first).distinct().count() == wide.size();
    // Or it may be the second word of a label.
    boolean words =
        separator == ' ' && wide.stream().anyMatch(row -> !isNumber(row, 0) && !isNumber(row, 1));
    return distinct && !words && (names > 1 || separator != ' ') ? LIKELY : NONE;
  }

  private static String first(CsvLayout.Line row) {
    return row.cells().getFirst();
  }

  private static boolean isNumber(CsvLayout.Line row, int cell) {
    return WrittenNumbers.looksNumeric(row.cells().get(cell));
  }

  private static boolean isOneNumberEach(List<CsvLayout.Line> rows) {
    return rows.stream()
        .allMatch(row -> WrittenNumbers.looksNumeric(String.join(" ", row.cells())));
  }
}
