package org.alea.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonDataReaderTest {
  private static final double INF = Double.POSITIVE_INFINITY;

  private static Data read(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return JsonDataReader.read("data.json", new ByteArrayInputStream(bytes));
  }

  private static DataValue value(String json) {
    return read("{\"x\": " + json + "}").require("x");
  }

  @Test
  void nestedListsAreFlatWithTheLastIndexFastest() {
    DataValue x = value("[[1, 2, 3], [4, 5, 6]]");
    assertArrayEquals(new int[] {2, 3}, x.dims());
    assertArrayEquals(new int[] {1, 2, 3, 4, 5, 6}, x.ints());
    assertArrayEquals(new int[0], value("7").dims());
    assertArrayEquals(new int[] {2, 0}, value("[[], []]").dims());
  }

  @Test
  void wholeNumbersBeyond32BitsAreReals() {
    DataValue x = value("[4, 3000000000, 123456789012345678901234567890, -2147483648]");
    assertArrayEquals(new double[] {4, 3e9, 1.2345678901234568e29, -2147483648.0}, x.reals());
    assertEquals(1, x.firstNonInteger());
  }

  @Test
  void readsEverySpellingOfTheNonFiniteAndKeepsTheSignOfZero() {
    assertArrayEquals(
        new double[] {Double.NaN, INF, -INF, INF, -INF, Double.NaN, INF, -INF, -0.0, 0.0},
        value(
                """
                ["NaN", "Inf", "-Inf", "Infinity", "-Infinity", NaN, Infinity, -Infinity, -0.0, -0]
                """)
            .reals());
  }

  @Test
  void arraysOfTuplesAreHeldSlotBySlot() {
    DataValue x =
        value(
            """
            [{"1": 1.5, "2": [{"1": 1}, {"1": 2}, {"1": 3}]},
             {"2": [{"1": 4}, {"1": 5}, {"1": 6}], "1": 2.5}]
            """);
    assertArrayEquals(new int[] {2}, x.dims());
    assertArrayEquals(new double[] {1.5, 2.5}, x.slots().get(0).reals());
    DataValue inner = x.slots().get(1).slots().getFirst();
    assertArrayEquals(new int[] {2, 3}, inner.dims());
    assertArrayEquals(new int[] {1, 2, 3, 4, 5, 6}, inner.ints());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [[1, 2], [3]]                  | a list of 2 like those before it, found one of 1 at [2]
          [[], [3]]                      | a list of 0 like those before it, found one of 1 at [2]
          [[1], 2]                       | expected a list like those before it, found 2 at [2]
          [1, [2]]                       | expected a number, found a list at [2]
          [[1, 2], [3, null]]            | missing value: null at [2, 2] (line 2)
          [1, "NA"]                      | missing value
          "1.5"                          | expected a number, found the text "1.5"
          [true]                         | expected a number, found true
          1e400                          | below 1.8e308, found 1e400
          {"a": {"b": [1]}}              | found "a"
          {}                             | a slot "1"
          {"1": 1, "3": 2}               | a slot "2"
          {"1": 1, "1": 2}               | twice
          [{"1": 1, "2": 2}, {"1": 1}]   | a slot "2", found none at [2]
          [{"1": 1}, {"1": 1, "2": 2}]   | a further slot at [2].2
          [{"1": [1]}, {"1": [1, 2]}]    | found one of 2 at [2].1
          [{"1": 1}, 2]                  | expected a tuple, found 2
          1, "x": 2                      | a second time on line 2
          """)
  void aValueThatIsNotNumbersFailsOnlyWhenUsed(String json, String words) {
    Data data = read("{\n\"x\": " + json + ",\n\"y\": [8]}");
    assertArrayEquals(new int[] {8}, data.require("y").ints());
    String message = assertThrows(InputException.class, () -> data.require("x")).getMessage();
    assertTrue(message.startsWith("data.json: 'x'") && message.contains(words), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {"N": 2, "y": [1, 2    | in or after 'y': not valid JSON: the text stops before
          {"N": 2, "y": ["a", 2  | the text stops before
          {"y": [1, 2,]}         | line 1, column 13
          {"y": 1} {"z": 2}      | expected the end of the text
          [1, 2]                 | expected an object
          ~~                     | found nothing
          {"y": 1 /* one */}     | comment
          {"y": [1}              | expected ']'
          N <- 3                 | not valid JSON
          """)
  void malformedTextIsRefusedWithItsPlace(String text, String words) {
    String message = assertThrows(InputException.class, () -> read(text)).getMessage();
    assertTrue(message.startsWith("data.json") && message.contains(words), message);
    assertFalse(message.matches("(?s).*(Feature|REDACTED|`).*"), message);
  }

  @Test
  void endlessNestingIsRefused() {
    String text = "{\"y\": " + "[".repeat(100_000);
    String message = assertThrows(InputException.class, () -> read(text)).getMessage();
    assertTrue(message.contains("nesting depth") && !message.contains("`"), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkAndWindowsLinesChangeNothing(String charset) {
    byte[] bytes = "\uFEFF{\r\n\"N\": 3\r\n}\r\n".getBytes(Charset.forName(charset));
    Data data = JsonDataReader.read("data.json", new ByteArrayInputStream(bytes));
    assertArrayEquals(new int[] {3}, data.require("N").ints());
  }

  @Test
  void readsPointsAndRefusesAFlatList(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("points.json"), "[[1, 2.5], []]");
    List<double[]> points = JsonDataReader.readPoints(file);
    assertArrayEquals(new double[][] {{1, 2.5}, {}}, points.toArray());
    Files.writeString(file, "[1, 2.5]");
    var error = assertThrows(InputException.class, () -> JsonDataReader.readPoints(file));
    assertTrue(error.getMessage().contains("point 1: not a list"), error.getMessage());
  }
}
