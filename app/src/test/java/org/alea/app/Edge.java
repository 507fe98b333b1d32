package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One entry of an edge table, run as a command in a folder of its own.
 *
 * <p>It gives a {@code program}, and perhaps {@code data}, {@code files}, {@code flags} and a
 * {@code command} other than {@code log-density}. It expects one of:
 *
 * <ul>
 *   <li>at the point {@code at}: {@code lp}, {@code gradient}, {@code values} by variable, or the
 *       words of a {@code rejected} message, with numbers to a relative {@code tolerance};
 *   <li>of a fit: {@code mean} and {@code sd} by column, each as [wanted, allowed error]; its
 *       {@code verdict}; the words that it {@code warns} with. With {@code or_unreliable}, that
 *       verdict excuses it;
 *   <li>of a refusal: one of the statuses in {@code exit}, and the words in {@code says}.
 * </ul>
 */
record Edge(JsonNode entry, Path folder) {
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  void check() throws IOException {
    String command = entry.path("command").asString("log-density");
    PluginRun run = run(command);
    assertFalse(
        Pattern.compile("java\\.\\S+(Exception|Error)").matcher(run.err()).find(), run.err());
    if (entry.has("exit")) {
      assertTrue(
          entry.get("exit").valueStream().anyMatch(s -> s.asInt() == run.status()), run.err());
      assertWords(entry.path("says"), run.err());
    } else if (command.equals("log-density")) {
      JsonNode answer = JSON.readTree(run.succeeded().out());
      assertFalse(answer.get("points").isEmpty());
      answer.get("points").forEach(point -> assertPoint(strings(answer.get("columns")), point));
    } else {
      run.succeeded();
      String verdict = JSON.readTree(folder.resolve("fit/run.json")).get("verdict").asString();
      if (!(entry.has("or_unreliable") && verdict.equals("unreliable"))) {
        assertEquals(entry.path("verdict").asString(verdict), verdict, run.err());
        if (entry.has("warns")) {
          assertWords(entry.get("warns"), run.err());
        }
        assertFit(command);
      }
    }
  }

  private PluginRun run(String command) throws IOException {
    // The point is asked for twice, to expose state that the first evaluation leaves.
    String at = Arrays.toString(numbers(entry.path("at")));
    Map<String, String> files = new HashMap<>();
    files.put("model.stan", entry.get("program").asString());
    files.put("data.json", entry.path("data").asString("{}"));
    files.put("points.json", "[" + at + ", " + at + "]");
    entry.path("files").forEachEntry((name, text) -> files.put(name, text.asString()));
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    List<String> words =
        new ArrayList<>(List.of(command, "model.stan", "--data", "data.json", "--seed", "1"));
    words.addAll(
        command.equals("log-density")
            ? List.of("--points", "points.json")
            : List.of("--quiet", "--output", folder.resolve("fit").toString()));
    words.addAll(strings(entry.path("flags")));
    return PluginRun.of(
        words.stream()
            .map(word -> files.containsKey(word) ? folder.resolve(word) : word)
            .toArray());
  }

  private void assertPoint(List<String> columns, JsonNode point) {
    if (entry.has("rejected")) {
      assertEquals(Double.NEGATIVE_INFINITY, numbers(point.get("lp"))[0]);
      assertWords(entry.get("rejected"), point.get("rejected").asString());
    }
    for (String key : List.of("lp", "gradient")) {
      if (entry.has(key)) {
        assertNumbers(key + " of " + point, entry.get(key), numbers(point.get(key)));
      }
    }
    assertValues(columns, numbers(point.path("values")));
  }

  private void assertValues(List<String> columns, double[] row) {
    for (Map.Entry<String, JsonNode> wanted : entry.path("values").properties()) {
      double[] found =
          IntStream.range(0, columns.size())
              .filter(i -> columns.get(i).split("\\.", 2)[0].equals(wanted.getKey()))
              .mapToDouble(i -> row[i])
              .toArray();
      assertNumbers(wanted.getKey(), wanted.getValue(), found);
    }
  }

  private void assertFit(String command) throws IOException {
    Map<String, List<Double>> draws = new HashMap<>();
    String pattern = "{chain-*,draws,optimum}.csv";
    try (var files = Files.newDirectoryStream(folder.resolve("fit"), pattern)) {
      for (Path file : files) {
        List<String> lines =
            Files.readAllLines(file).stream().filter(l -> !l.startsWith("#")).toList();
        List<String> columns = List.of(lines.getFirst().split(",", -1));
        assertValues(columns, row(lines.get(1)));
        // The first row of a variational fit is its mean.
        for (String line : lines.subList(command.equals("variational") ? 2 : 1, lines.size())) {
          double[] row = row(line);
          for (int i = 0; i < row.length; i++) {
            draws.computeIfAbsent(columns.get(i), _ -> new ArrayList<>()).add(row[i]);
          }
        }
      }
    }
    assertFalse(draws.isEmpty(), "no draws were written");
    entry.path("mean").forEachEntry((name, it) -> assertWithin(name, it, mean(draws.get(name))));
    entry.path("sd").forEachEntry((name, it) -> assertWithin(name, it, sd(draws.get(name))));
  }

  private static double[] row(String line) {
    String spelt = line.replace("inf", "Infinity").replace("nan", "NaN");
    return Arrays.stream(spelt.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private static double mean(List<Double> draws) {
    return draws.stream().mapToDouble(x -> x).average().orElseThrow();
  }

  private static double sd(List<Double> draws) {
    double mean = mean(draws);
    double squares = draws.stream().mapToDouble(x -> (x - mean) * (x - mean)).sum();
    return Math.sqrt(squares / (draws.size() - 1));
  }

  private static void assertWithin(String name, JsonNode range, double found) {
    assertEquals(range.get(0).asDouble(), found, range.get(1).asDouble(), name);
  }

  private void assertNumbers(String name, JsonNode expected, double[] found) {
    double[] wanted = numbers(expected);
    double tolerance = entry.path("tolerance").asDouble(1e-9);
    String description = name + ": " + Arrays.toString(found);
    assertEquals(wanted.length, found.length, description);
    for (int i = 0; i < wanted.length; i++) {
      double allowed = Double.isFinite(wanted[i]) ? tolerance * Math.abs(wanted[i]) : 0;
      assertEquals(wanted[i], found[i], allowed, description);
    }
  }

  /** Words match whole and in any case; {@code a|b} accepts either. */
  private void assertWords(JsonNode words, String message) {
    String text = message.replace(folder.toString(), "");
    assertFalse(text.isBlank(), "no cause is given");
    for (String word : strings(words)) {
      String either =
          Arrays.stream(word.split("\\|", -1)).map(Pattern::quote).collect(Collectors.joining("|"));
      assertTrue(
          Pattern.compile("(?i)(?<!\\w)(" + either + ")(?!\\w)").matcher(text).find(),
          () -> "'" + word + "' is not in: " + text);
    }
  }

  private static List<String> strings(JsonNode list) {
    return list.valueStream().map(JsonNode::asString).toList();
  }

  private static double[] numbers(JsonNode node) {
    return node.isValueNode()
        ? new double[] {Double.parseDouble(node.asString())}
        : node.valueStream().mapToDouble(each -> Double.parseDouble(each.asString())).toArray();
  }
}
