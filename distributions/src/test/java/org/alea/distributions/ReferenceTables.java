package org.alea.distributions;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads the tables of reference values. */
public final class ReferenceTables {
  private ReferenceTables() {}

  /** The lines that are neither blank nor comments. */
  public static List<String> lines(String name) {
    try (InputStream table = ReferenceTables.class.getResourceAsStream("/functions/" + name)) {
      String text = new String(table.readAllBytes(), StandardCharsets.UTF_8);
      return text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Numbers between spaces, among which inf and nan. */
  public static double[] numbers(String text) {
    return Arrays.stream(text.replace("inf", "Infinity").replace("nan", "NaN").split(" ", -1))
        .filter(word -> !word.isEmpty())
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
