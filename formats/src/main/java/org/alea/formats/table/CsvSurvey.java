package org.alea.formats.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.alea.api.InputException;

/**
 * The first pass over a file: it counts the rows of data, checks their widths, and learns each
 * column's decimal mark.
 */
final class CsvSurvey {
  private static final int MOST_ROWS = Integer.MAX_VALUE - 8;
  private static final Pattern TOTAL =
      Pattern.compile("(?i)(grand |sub)?totals?:?|sum(me|a)?:?|gesamt:?|totaa?le?:?|average:?");
  private static final int LONGEST_TOTAL = 13;

  private final CsvLayout layout;
  private final int namedWidth;
  private final DecimalMark[] marks;

  /** For each row of data that follows a gap, its number in the file. */
  private final NavigableMap<Integer, Long> rowNumbers = new TreeMap<>();

  private final List<String> warnings = new ArrayList<>();
  private int rows;
  private long previous;
  private long firstEmptied;
  private int totals;
  private String lastTotal = "";

  CsvSurvey(CsvLayout layout) throws IOException {
    this.layout = layout;
    List<String> columns = layout.columns();
    int named = columns.size();
    while (columns.get(named - 1).isEmpty()) {
      named--;
    }
    namedWidth = named;
    marks = new DecimalMark[columns.size()];
    Arrays.fill(marks, DecimalMark.UNKNOWN);
    if (layout.titleRows() > 0) {
      warnings.add(
          "%s: the column names are taken from row %d, and what is above it for a title"
              .formatted(layout.dialect().file(), layout.headerRow()));
    }
    if (layout.rowNames() == RowNames.LIKELY) {
      warnings.add(
          layout.dialect().file()
              + ": the rows have one cell more than the header, so the first is taken for the"
              + " row's name");
    }
    previous = layout.headerRow();
    layout.dialect().scan(this::visit);
    if (totals == 1 && !lastTotal.isEmpty()) {
      throw error(
          previous,
          Names.quoted(lastTotal)
              + " looks like a row of totals, not of data; delete it, or rename it if it is data");
    }
  }

  private boolean visit(CsvRow row) {
    if (row.number() <= layout.headerRow()) {
      return true;
    }
    if (row.isEmpty()) {
      firstEmptied = firstEmptied > 0 || row.isBlankLine() ? firstEmptied : row.number();
      if (marks.length == 1 && row.width() == 1 && !row.isBlankLine()) {
        throw missing(row.number());
      }
      return true;
    }
    if (rows == 0 || row.number() > previous + 1) {
      noteGap(row);
    }
    if (row.width() < namedWidth || row.filledWidth() > marks.length) {
      throw misfit(row);
    }
    if (rows++ == MOST_ROWS) {
      throw error(row.number(), "a table can have at most " + MOST_ROWS + " rows");
    }
    previous = row.number();
    learnMarks(row);
    noteTotal(row);
    return true;
  }

  private void noteGap(CsvRow row) {
    if (namedWidth == 1 && row.number() > previous + 1) {
      throw missing(previous + 1);
    }
    if (firstEmptied > 0 && warnings.size() < 5) {
      warnings.add(
          "%s, row %d: every cell is empty, so it is not taken for a row of data"
              .formatted(layout.dialect().file(), firstEmptied));
    }
    firstEmptied = 0;
    rowNumbers.put(rows, row.number());
  }

  /** In a table of one column, an empty row and a missing value look the same. */
  private InputException missing(long number) {
    return new InputException(
        "%s, row %d, column %s: the value is missing. Fill in or delete the empty row: none is dropped for you"
            .formatted(layout.dialect().file(), number, Names.quoted(layout.columns().getFirst())));
  }

  private InputException misfit(CsvRow row) {
    char separator = layout.dialect().separator();
    boolean split = row.width() > marks.length && (separator == ',' || separator == ' ');
    String cells = String.join(String.valueOf(separator), row.texts());
    String advice =
        ". A cell with a %s in it needs quotes, and a column of row names a heading"
            .formatted(separator == ',' ? "comma" : "space");
    return error(
        row.number(),
        "expected %s cells, %s the header in row %s, found %s: %s%s"
            .formatted(
                namedWidth,
                layout.rowNames() == RowNames.NONE ? "as in" : "a row name and those of",
                layout.headerRow(),
                row.width(),
                Names.quoted(cells),
                split ? advice : ""));
  }

  private void learnMarks(CsvRow row) {
    for (int cell = 0; cell < Math.min(marks.length, row.width()); cell++) {
      if (marks[cell] == DecimalMark.UNKNOWN && hasMark(row, cell)) {
        marks[cell] = DecimalMark.provedBy(row.text(cell));
      }
    }
  }

  private static boolean hasMark(CsvRow row, int cell) {
    char[] chars = row.chars();
    for (int i = row.start(cell); i < row.end(cell) && !Character.isLetter(chars[i]); i++) {
      if (chars[i] == '.' || chars[i] == ',') {
        return true;
      }
    }
    return false;
  }

  /** Only a last row counts as totals, and only if no other starts with such a word. */
  private void noteTotal(CsvRow row) {
    lastTotal = "";
    for (int cell = 0; cell < row.width(); cell++) {
      int length = row.end(cell) - row.start(cell);
      if (length > 0 && Character.isLetter(row.chars()[row.start(cell)])) {
        if (length <= LONGEST_TOTAL && TOTAL.matcher(row.text(cell)).matches()) {
          lastTotal = row.text(cell);
          totals++;
        }
        return;
      }
    }
  }

  private InputException error(long number, String message) {
    return new InputException(layout.dialect().file() + ", row " + number + ": " + message);
  }

  int rows() {
    return rows;
  }

  long rowNumber(int row) {
    Map.Entry<Integer, Long> after = Objects.requireNonNull(rowNumbers.floorEntry(row));
    return after.getValue() + row - after.getKey();
  }

  List<String> warnings() {
    return warnings;
  }

  /** The mark that a column's own cells prove, or else the one on which the others agree. */
  DecimalMark mark(int column) {
    if (marks[column] != DecimalMark.UNKNOWN) {
      return marks[column];
    }
    boolean point = Arrays.asList(marks).contains(DecimalMark.POINT);
    boolean comma = Arrays.asList(marks).contains(DecimalMark.COMMA);
    return point == comma ? DecimalMark.UNKNOWN : point ? DecimalMark.POINT : DecimalMark.COMMA;
  }
}
