package org.alea.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonTest {
  @Test
  void nonFiniteNumbersAreBareAndTextIsEscaped() {
    double[] reals = {0.1, Double.NaN, Double.POSITIVE_INFINITY};
    assertEquals(
        "[[0.1,NaN,Infinity],-Infinity,[3],\"a\\\"\\nb\",null,true]",
        Json.line(
            Arrays.asList(reals, Double.NEGATIVE_INFINITY, new int[] {3}, "a\"\nb", null, true)));
  }

  @Test
  void aWrittenFileReadsBackWithItsTypes(@TempDir Path folder) throws IOException {
    Map<String, Object> run =
        Map.of("seed", Long.MAX_VALUE, "times", List.of(1.0, Double.NaN), "o", Map.of("é", "ü"));
    Path file = Files.writeString(folder.resolve("run.json"), "an earlier one");
    Json.write(file, run);
    assertEquals(run, Json.readObject(file));
    assertEquals(List.of("run.json"), List.of(folder.toFile().list()));
  }

  @Test
  void indentedTextHasAMemberALine() {
    assertEquals(List.of("{", "  \"a\": 1", "}"), Json.indented(Map.of("a", 1)).lines().toList());
  }
}
