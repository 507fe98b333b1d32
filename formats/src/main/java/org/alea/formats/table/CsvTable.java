package org.alea.formats.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.alea.api.InputException;

/** A table in delimited text. It is read twice, so that no array has to grow or be copied. */
final class CsvTable implements Table {
  /** What a decoder puts in place of bytes that are not in its encoding. */
  private static final char UNDECODED = '\uFFFD';

  private final CsvLayout layout;
  private final CsvSurvey survey;
  private final DecimalMark given;

  CsvTable(CsvLayout layout, DecimalMark given) throws IOException {
    this.layout = layout;
    this.survey = new CsvSurvey(layout);
    this.given = given;
  }

  @Override
  public String source() {
    return layout.dialect().file().toString();
  }

  @Override
  public List<String> columns() {
    return layout.columns();
  }

  @Override
  public int rows() {
    return survey.rows();
  }

  @Override
  public long rowNumber(int row) {
    return survey.rowNumber(row);
  }

  @Override
  public List<String> warnings() {
    return survey.warnings();
  }

  @Override
  public void read(List<Column> wanted) throws IOException {
    DecimalMark[] marks = new DecimalMark[wanted.size()];
    Arrays.setAll(
        marks, i -> given == DecimalMark.UNKNOWN ? survey.mark(wanted.get(i).index()) : given);
    int[] taken = {0};
    layout
        .dialect()
        .scan(
            row -> {
              if (row.number() <= layout.headerRow() || row.isEmpty()) {
                return true;
              }
              for (int i = 0; i < marks.length && taken[0] < rows(); i++) {
                take(row, taken[0], wanted.get(i), marks[i]);
              }
              taken[0]++;
              return true;
            });
    if (taken[0] != rows()) {
      throw new InputException(source() + " changed while it was read");
    }
  }

  private void take(CsvRow row, int at, Column column, DecimalMark mark) {
    int cell = column.index();
    if (cell >= row.width()) {
      column.text(at, "");
      return;
    }
    double plain = WrittenNumbers.parsePlain(row.chars(), row.start(cell), row.end(cell), mark);
    if (!Double.isNaN(plain) && !column.isVerbatim()) {
      column.number(at, plain);
      return;
    }
    String text = row.text(cell);
    if (text.indexOf(UNDECODED) >= 0) {
      column.refuse(
          at,
          "%s is not %s text. Save the table as CSV UTF-8, or name its encoding, as with --csv-encoding windows-1252"
              .formatted(Names.quoted(text), layout.dialect().charset()));
    } else if (column.isVerbatim() || column.labels().containsKey(text)) {
      column.text(at, text);
    } else {
      takeUnusual(text, at, column, mark);
    }
  }

  private void takeUnusual(String text, int at, Column column, DecimalMark mark) {
    boolean doubtful = text.contains(",") || layout.dialect().separator() == ';';
    if (mark == DecimalMark.UNKNOWN && doubtful && DecimalMark.isAmbiguous(text)) {
      column.refuse(
          at,
          Names.quoted(text)
              + " may have a decimal mark or a thousands separator, and no other number shows"
              + " which. Give --csv-decimal point or --csv-decimal comma");
      return;
    }
    double value = WrittenNumbers.parse(text, mark);
    if (!Double.isNaN(value)) {
      column.number(at, value);
    } else if (WrittenNumbers.looksNumeric(text)) {
      String expected = mark == DecimalMark.COMMA ? "comma" : "point";
      column.refuse(
          at, "expected a number with a decimal " + expected + ", found " + Names.quoted(text));
    } else {
      column.text(at, text);
    }
  }
}
