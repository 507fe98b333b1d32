package org.alea.formats.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import tools.jackson.core.io.NumberInput;

/** Numbers as spreadsheets write them. What is not a number is given as NaN. */
final class WrittenNumbers {
  private static final String WHOLE = "[-+]?(\\d*|[1-9]\\d{0,2}([%s '\u2019]\\d{3})+)";
  private static final String EXPONENT = "(?<=\\d|\\d[.,])([eE][-+]?\\d+)?";
  private static final Pattern WITH_POINT =
      Pattern.compile(WHOLE.formatted(",") + "(\\.\\d*)?" + EXPONENT);
  private static final Pattern WITH_COMMA =
      Pattern.compile(WHOLE.formatted(".") + "(,\\d*)?" + EXPONENT);

  private WrittenNumbers() {}

  /** Reads, without making an object, what is only a sign, digits and the decimal mark. */
  static double parsePlain(char[] chars, int from, int to, DecimalMark mark) {
    int digits = 0;
    int markAt = -1;
    for (int i = from < to && chars[from] == '-' ? from + 1 : from; i < to; i++) {
      if (chars[i] >= '0' && chars[i] <= '9') {
        digits++;
      } else if (markAt < 0
          && mark != DecimalMark.UNKNOWN
          && chars[i] == (mark == DecimalMark.POINT ? '.' : ',')) {
        markAt = i;
      } else {
        return Double.NaN;
      }
    }
    if (digits == 0 || digits > Double.MAX_EXPONENT / 4) {
      return Double.NaN;
    }
    if (markAt < 0 || mark == DecimalMark.POINT) {
      return NumberInput.parseDouble(chars, from, to - from, /* useFastParser= */ true);
    }
    chars[markAt] = '.';
    double value = NumberInput.parseDouble(chars, from, to - from, /* useFastParser= */ true);
    chars[markAt] = ',';
    return value;
  }

  /** Reads any form. One that overflows is not a number; an unknown mark is taken for a point. */
  static double parse(String cell, DecimalMark mark) {
    String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).replace('\u2212', '-');
    // That normal form would also make 10 with a raised 2 into 102.
    if (cell.chars().anyMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)) {
      return Double.NaN;
    }
    boolean comma = mark == DecimalMark.COMMA;
    if (!(comma ? WITH_COMMA : WITH_POINT).matcher(text).matches()) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
        case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
        default -> Double.NaN;
      };
    }
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == (comma ? ',' : '.')) {
        plain.append('.');
      } else if (Character.isLetterOrDigit(c) || c == '-') {
        plain.append(c);
      }
    }
    double value = Double.parseDouble(plain.toString());
    return Double.isInfinite(value) ? Double.NaN : value;
  }

  static boolean looksNumeric(String cell) {
    return !Double.isNaN(parse(cell, DecimalMark.POINT))
        || !Double.isNaN(parse(cell, DecimalMark.COMMA));
  }
}
