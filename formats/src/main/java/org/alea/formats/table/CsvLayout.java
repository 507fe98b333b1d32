package org.alea.formats.table;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.alea.api.InputException;

/**
 * Where a file's table is, as its first rows show.
 *
 * @param dialect how the file is split
 * @param headerRow the number of the row of names; what stands above it is a title
 * @param columns those names, after an empty one if there are row names
 * @param rowNames whether the rows start with a cell that has no heading
 * @param expectedNames how many of them were expected
 * @param fittingRows how many of the first rows below are as wide as the header
 * @param filledOut whether it has several columns, and some row has a cell for each
 * @param titleRows how many rows above have something
 */
record CsvLayout(
    CsvDialect dialect,
    int headerRow,
    List<String> columns,
    RowNames rowNames,
    int expectedNames,
    int fittingRows,
    boolean filledOut,
    int titleRows) {
  private static final String SEPARATORS = ",;\t| ";
  private static final int ROWS_SEEN = 60;
  private static final Comparator<CsvLayout> PLAUSIBILITY =
      Comparator.comparingInt(CsvLayout::expectedNames)
          .thenComparing(CsvLayout::filledOut)
          .thenComparingInt(CsvLayout::fittingRows)
          .thenComparingInt(layout -> layout.columns.size());

  /** One of the first rows. */
  record Line(List<String> cells, boolean startsWithQuote, boolean hasBareCell) {
    int size() {
      return cells.size();
    }
  }

  /** Tries each separator, and takes the one under which the most expected names appear. */
  static CsvLayout of(Path file, Charset charset, Set<String> expected) throws IOException {
    List<CsvLayout> layouts = new ArrayList<>();
    InputException misquoted = null;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      CsvDialect dialect = new CsvDialect(file, charset, SEPARATORS.charAt(i), false);
      List<Line> lines = new ArrayList<>();
      try {
        dialect = dialect.withQuotingOfHeader();
        dialect.scan(
            row ->
                lines.add(new Line(row.texts(), row.startsWithQuote(), row.hasBareCell()))
                    && lines.size() < ROWS_SEEN);
      } catch (InputException e) {
        // Either the separator is wrong, or reading the whole table will tell of the quotes.
        misquoted = misquoted == null ? e : misquoted;
      }
      if (lines.stream().anyMatch(line -> filled(line.cells()) > 0)) {
        CsvLayout layout = of(dialect, lines, expected);
        if (dialect.separator() != ' ' || layout.isATableBeside(layouts, lines)) {
          layouts.add(layout);
        }
      }
    }
    if (layouts.isEmpty()) {
      throw misquoted != null
          ? misquoted
          : new InputException(file + ": expected a row of column names, but the file is empty");
    }
    CsvLayout best = Collections.max(layouts, PLAUSIBILITY);
    if (best.columns.stream().anyMatch(name -> name.indexOf(0) >= 0)) {
      throw new InputException(
          file + ": expected text, found binary data; save the table as CSV in UTF-8");
    }
    return best;
  }

  /**
   * Names, labels and titles have spaces too. So spaces separate cells only if most rows then fit,
   * and no other separator gives as good a table.
   */
  private boolean isATableBeside(List<CsvLayout> others, List<Line> lines) {
    return columns.size() > 1
        && (titleRows == 0 || expectedNames > 0)
        && 2 * fittingRows >= below(lines, headerRow - 1).size()
        && others.stream()
            .allMatch(other -> other.columns.size() == 1 || other.expectedNames < expectedNames);
  }

  private static CsvLayout of(CsvDialect dialect, List<Line> lines, Set<String> expected) {
    List<List<String>> rows = lines.stream().map(Line::cells).toList();
    int header = header(rows, expected);
    // One name above row names and numbers is too short a row to have passed for the header.
    if (header == 1
        && rows.get(0).size() == 1
        && matches(rows.get(1), expected) == 0
        && RowNames.of(1, below(lines, 0), dialect.separator()) == RowNames.CERTAIN
        && rows.get(1).stream().anyMatch(WrittenNumbers::looksNumeric)) {
      header = 0;
    }
    List<String> columns = new ArrayList<>(rows.get(header));
    List<Line> below = below(lines, header);
    RowNames rowNames = RowNames.of(columns.size(), below, dialect.separator());
    if (rowNames != RowNames.NONE) {
      columns.addFirst("");
    }
    long fitting = below.stream().filter(row -> row.size() == columns.size()).count();
    long titles = rows.stream().limit(header).filter(row -> filled(row) > 0).count();
    int matches = matches(columns, expected);
    boolean filledOut =
        columns.size() > 1 && below.stream().anyMatch(row -> row.size() >= columns.size());
    return new CsvLayout(
        dialect,
        header + 1,
        List.copyOf(columns),
        rowNames,
        matches,
        (int) fitting,
        filledOut,
        (int) titles);
  }

  private static List<Line> below(List<Line> lines, int header) {
    return lines.stream().skip(header + 1L).filter(line -> filled(line.cells()) > 0).toList();
  }

  private static int header(List<List<String>> rows, Set<String> expected) {
    int header = firstFullRow(rows);
    int most = matches(rows.get(header), expected);
    for (int i = 0; i < rows.size(); i++) {
      int matches = matches(rows.get(i), expected);
      boolean better =
          matches > most
              || (matches == most && matches > 0 && i < header && filled(rows.get(i)) > 1);
      if (better && (i < header || rows.get(i).stream().noneMatch(WrittenNumbers::looksNumeric))) {
        header = i;
        most = matches;
      }
    }
    return header;
  }

  /** The first row that is about as full as most. A column of row names may have no heading. */
  private static int firstFullRow(List<List<String>> rows) {
    int[] counts = rows.stream().mapToInt(CsvLayout::filled).filter(n -> n > 0).sorted().toArray();
    int usual = counts[counts.length / 2];
    int row = 0;
    while (filled(rows.get(row)) < (usual > 2 ? usual - 1 : usual)) {
      row++;
    }
    return row;
  }

  private static int filled(List<String> row) {
    return (int) row.stream().filter(cell -> !cell.isEmpty()).count();
  }

  private static int matches(List<String> row, Set<String> expected) {
    return (int) row.stream().map(Names::fold).filter(expected::contains).distinct().count();
  }
}
