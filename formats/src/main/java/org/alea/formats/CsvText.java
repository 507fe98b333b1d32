package org.alea.formats;

/** How numbers and text are spelled in a cell of a CSV file. */
public final class CsvText {
  private static final double LARGEST_PLAIN_INTEGER = 1e15;

  private CsvText() {}

  /** Appends the shortest digits that read back as the same number, or inf, -inf or nan. */
  public static void appendNumber(StringBuilder out, double value) {
    long whole = (long) value;
    if (Double.compare((double) whole, value) == 0 && Math.abs(value) < LARGEST_PLAIN_INTEGER) {
      out.append(whole);
    } else if (Double.isFinite(value)) {
      out.append(value);
    } else if (Double.isNaN(value)) {
      out.append("nan");
    } else {
      out.append(value > 0 ? "inf" : "-inf");
    }
  }

  /** Text as one cell, which a spreadsheet takes for neither a formula nor several cells. */
  public static String cell(String text) {
    boolean formula = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0;
    String safe = formula ? "'" + text : text;
    for (int i = 0; i < safe.length(); i++) {
      if (",\"#\r\n".indexOf(safe.charAt(i)) >= 0) {
        return '"' + safe.replace("\"", "\"\"") + '"';
      }
    }
    return safe;
  }
}
