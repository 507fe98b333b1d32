package org.alea.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DumpTest {
  private static Map<String, DataValue> read(String text) {
    return new DumpParser("d.R", text).variables();
  }

  @Test
  void everyFormOfAValueIsRead() {
    Map<String, DataValue> values =
        read(
            """
            N <- 3L # a comment
            "y" <-
            c(-1.5e1, Inf, 3:1)
            none = integer(0); `r` <- 2:2
            m <- structure(c(1, 2, 3, 4, 5, 6), .Dim = c(2L, 3L), .Dimnames = list(c("a", "b"), NULL))
            """);
    assertArrayEquals(new int[] {3}, values.get("N").ints());
    assertEquals(0, values.get("N").dims().length);
    assertArrayEquals(
        new double[] {-15, Double.POSITIVE_INFINITY, 3, 2, 1}, values.get("y").reals());
    assertArrayEquals(new int[] {0}, values.get("none").dims());
    assertArrayEquals(new int[] {1}, values.get("r").dims());
    assertArrayEquals(new double[] {1, 3, 5, 2, 4, 6}, values.get("m").reals());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x <- c(1, 2|found the end",
        "x <- system(1)|found 'system'",
        "x <- structure(1:3, dim = c(2, 2))|fit 3 values",
        "x <- 1:2000000000|at most"
      })
  void whatIsNoValueIsRefused(String text, String message) {
    String found = assertThrows(InputException.class, () -> read(text)).getMessage();
    assertTrue(found.startsWith("d.R, line 1") && found.contains(message), found);
  }

  @Test
  void aBareInfInJsonIsAnInfinityWhereverABufferEnds() {
    String text = "{\"Inf \\\"Inf\": 1, \"x\": [" + "Inf,-Inf, Infinity,".repeat(3000) + "1]}";
    Data data =
        JsonDataReader.read("d", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    assertEquals(Set.of("Inf \"Inf", "x"), data.names());
    assertEquals(
        3000,
        Arrays.stream(data.require("x").reals())
            .filter(x -> x == Double.NEGATIVE_INFINITY)
            .count());
  }
}
