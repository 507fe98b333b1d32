package com.example.taxi;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.alea.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripsTest {
  @TempDir private Path folder;

  private Trips read(String text) throws IOException {
    return Trips.read(
        Files.writeString(folder.resolve("trips.csv"), text), folder.resolve("scratch"), _ -> {});
  }

  @Test
  void aTripIsResampledAtEqualTimesAndTheUnusableAreCounted() throws IOException {
    Trips trips =
        read(
            """
            \uFEFF"TRIP_ID","MISSING_DATA","Polyline"
            "a","False","[]"
            "b","False","[[-8.6,41.1]]"

            "c","True","[[0,0],[1,1]]"
            "d","False","[[0,10],[49,10],[49,59]]"
            """);
    assertArrayEquals(new int[] {1, 1, 1}, trips.skipped());
    assertArrayEquals(new double[] {0.5}, trips.minutes());
    assertArrayEquals(new double[] {0, 10, 2, 10}, Arrays.copyOf(trips.degrees(), 4), 1e-12);
    assertArrayEquals(
        new double[] {49, 57, 49, 59}, Arrays.copyOfRange(trips.degrees(), 96, 100), 1e-12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          ID;POLYLINE/1;[]              @ with POLYLINE among them
          POLYLINE/"[[1,2],[3"          @ line 2, POLYLINE: expected a JSON list
          POLYLINE/[]/"[[1,2,3]]"       @ line 3, POLYLINE
          POLYLINE/"[[530000,4556000]]" @ in degrees
          """)
  void aWrongFileIsRefusedWithItsLine(String text, String says) {
    String message =
        assertThrows(InputException.class, () -> read(text.replace('/', '\n'))).getMessage();
    assertTrue(message.contains(says), message);
  }
}
