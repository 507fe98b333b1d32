package org.alea.app.functions;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads the tables of reference values. */
final class Tables {
  private Tables() {}

  /** The lines that are neither blank nor comments. */
  static List<String> lines(String name) {
    try (InputStream table = Tables.class.getResourceAsStream("/functions/" + name)) {
      String text = new String(table.readAllBytes(), StandardCharsets.UTF_8);
      return text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Numbers between spaces, among which inf and nan. */
  static double[] numbers(String text) {
    return Arrays.stream(text.replace("inf", "Infinity").replace("nan", "NaN").split(" ", -1))
        .filter(word -> !word.isEmpty())
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
