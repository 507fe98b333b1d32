package org.alea.formats.table;

import java.util.regex.Pattern;

/** What separates a number's whole part from its fraction. The other mark groups thousands. */
enum DecimalMark {
  POINT,
  COMMA,
  UNKNOWN;

  private static final Pattern NUMBER =
      Pattern.compile("[-+\u2212]?[\\d.,'\\h]*\\d([eE][-+]?\\d+)?");
  private static final Pattern EITHER = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");

  /** The mark that a cell proves. 1,234 proves none, nor does a cell that is not a number. */
  static DecimalMark provedBy(String cell) {
    if (!NUMBER.matcher(cell).matches() || isAmbiguous(cell)) {
      return UNKNOWN;
    }
    boolean point = !Double.isNaN(WrittenNumbers.parse(cell, POINT));
    boolean comma = !Double.isNaN(WrittenNumbers.parse(cell, COMMA));
    return point == comma ? UNKNOWN : point ? POINT : COMMA;
  }

  /** Whether a cell is one number under one mark, and a thousand times that under the other. */
  static boolean isAmbiguous(String cell) {
    return EITHER.matcher(cell).matches();
  }
}
