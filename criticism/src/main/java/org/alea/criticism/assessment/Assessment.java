package org.alea.criticism.assessment;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.alea.api.DataValue;
import org.alea.formats.CsvText;

/**
 * What was found of some fits.
 *
 * @param text for people, ending in a line break
 * @param csv its table at full precision
 * @param tree for programs, as JSON
 * @param figures for later stages, and for Java
 * @param warnings each with what to try
 */
public record Assessment(
    String text,
    String csv,
    Map<String, Object> tree,
    Map<String, DataValue> figures,
    List<String> warnings) {
  /** A table as CSV, from its headings, the first cell of each row, and the numbers after that. */
  public static String csv(List<String> headings, List<String> names, List<double[]> rows) {
    StringBuilder text = new StringBuilder(String.join(",", headings)).append('\n');
    for (int i = 0; i < names.size(); i++) {
      text.append(CsvText.cell(names.get(i)));
      Arrays.stream(rows.get(i)).forEach(figure -> CsvText.appendNumber(text.append(','), figure));
      text.append('\n');
    }
    return text.toString();
  }
}
