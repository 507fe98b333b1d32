package org.alea.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The content of a CSV file of draws, written by Alea or by CmdStan.
 *
 * @param settings the {@code # key = value} comments; the last of a key's repeats
 * @param columns the names in the header
 * @param values {@code values[column][row]}, without saved warm-up rows or a variational mean
 * @param mean the first row of a variational file, and otherwise empty
 */
public record StanCsv(
    Map<String, String> settings, List<String> columns, double[][] values, double[] mean) {

  /**
   * Reads a file.
   *
   * @throws org.alea.api.InputException if it is malformed, with the line and column
   */
  public static StanCsv read(Path file) throws IOException {
    return new StanCsvReader(file).read();
  }

  /** The number of draws. */
  public int rows() {
    return values[0].length;
  }
}
