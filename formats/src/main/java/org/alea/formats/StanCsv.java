package org.alea.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The content of a CSV file of draws, written by Alea or by CmdStan. Saved warm-up rows, a
 * variational mean, and a last row that a sampler had not finished writing are not draws.
 *
 * @param settings the {@code # key = value} comments; the last of a key's repeats
 * @param columns the names in the header
 * @param values the draws, as {@code values[column][row]}
 * @param mean the first row of a variational file, and otherwise empty
 */
public record StanCsv(
    Map<String, String> settings, List<String> columns, double[][] values, double[] mean) {

  /**
   * All that a file holds but its draws.
   *
   * @param finished whether it has the timing block that ends a sampler's file
   */
  public record Outline(
      Map<String, String> settings, List<String> columns, double[] mean, boolean finished) {}

  /**
   * Hands each draw, in an array that is used again, to what {@code sink} gives for the columns.
   *
   * @throws org.alea.api.InputException if the file is malformed, with the line and column
   */
  public static Outline stream(Path file, Function<List<String>, Consumer<double[]>> sink)
      throws IOException {
    return new StanCsvReader(file, sink, /* everyRow= */ false).read();
  }

  /** The same with the rows that are not draws: saved warm-up, and a variational mean. */
  public static void streamEveryRow(Path file, Function<List<String>, Consumer<double[]>> sink)
      throws IOException {
    new StanCsvReader(file, sink, /* everyRow= */ true).read();
  }

  /** Reads a whole file into memory. */
  public static StanCsv read(Path file) throws IOException {
    List<double[]> rows = new ArrayList<>();
    Outline outline = stream(file, _ -> row -> rows.add(row.clone()));
    double[][] values = new double[outline.columns().size()][rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < values.length; column++) {
        values[column][row] = rows.get(row)[column];
      }
    }
    return new StanCsv(outline.settings(), outline.columns(), values, outline.mean());
  }

  /** The number of draws. */
  public int rows() {
    return values[0].length;
  }
}
