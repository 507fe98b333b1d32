package org.alea.parquet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.formats.table.Column;
import org.alea.formats.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files were written by pyarrow: see make.py beside them. */
class ParquetDataReaderTest {
  private static final Path FILES = Path.of("src/test/resources");
  private static final Path KINDS = FILES.resolve("kinds.parquet");

  private static Data read(Path file) throws IOException {
    return new ParquetDataReader().read(file, Options.none());
  }

  private static void assertRefused(String cause, Executable work) {
    String message = assertThrows(InputException.class, work).getMessage();
    assertTrue(message.contains(cause), message);
  }

  private static List<String> labels(String name, Column.Integers kind) throws IOException {
    Table table = new ParquetDataReader().open(KINDS, Set.of(), Options.none());
    Column column = Column.ofIntegers(table, table.columns().indexOf(name), kind, new int[3], 0, 1);
    table.read(List.of(column));
    return List.copyOf(column.labels().keySet());
  }

  @Test
  void everyKindOfNumberKeepsItsValue() throws IOException {
    Data data = read(KINDS);
    Map.of(
            "double", new double[] {0.1, -2.5, 1e300},
            "float", new double[] {0.5, -1.25, 3},
            "half", new double[] {0.5, -1.25, 3},
            "byte", new double[] {-128, 0, 127},
            "unsigned", new double[] {0, 1, 4294967295.0},
            "huge", new double[] {0, 1, 0x1p64},
            "price", new double[] {1.1, -20.05, 0},
            "flag", new double[] {1, 0, 1},
            "digits", new double[] {1.5, 2, -300},
            "a.b", new double[] {7, 8, 9})
        .forEach((name, values) -> assertArrayEquals(values, data.require(name).reals(), name));
  }

  @Test
  void textGivesLabels() throws IOException {
    assertEquals(List.of("Porto", "São Paulo"), labels("city", Column.Integers.NUMBERS_OR_LABELS));
  }

  @Test
  void identifiersBeyondADoublesPrecisionStayApart() throws IOException {
    assertEquals(
        List.of("1", "9007199254740993", "9007199254740992"),
        labels("long", Column.Integers.LABELS));
  }

  @Test
  void aColumnThatIsNotNumbersIsRefusedOnlyWhenUsed() throws IOException {
    Data data = read(KINDS);
    assertRefused("row 2, column 'gap': the value is missing", () -> data.require("gap"));
    assertRefused("row 1, column 'nothing': the value is missing", () -> data.require("nothing"));
    assertRefused("found a date", () -> data.require("day"));
    assertRefused("found lists", () -> data.require("path"));
    assertRefused("or records", () -> data.require("place"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "snappy", "zstd", "gzip"})
  void rowsStayInOrderAcrossBatchesAndRowGroups(String codec) throws IOException {
    int[] expected = IntStream.range(0, 40_000).map(row -> row / 100).toArray();
    assertArrayEquals(expected, read(FILES.resolve(codec + ".parquet")).require("step").ints());
  }

  @ParameterizedTest
  @ValueSource(strings = {"pandas", "fastparquet", "arrow"})
  void aFramesCategoryKeepsItsOrderAndItsDurationIsNoNumber(String writer) throws IOException {
    Path file = FILES.resolve(writer + ".parquet");
    Table table = new ParquetDataReader().open(file, Set.of(), Options.none());
    Column dose = Column.ofIntegers(table, 0, Column.Integers.NUMBERS_OR_LABELS, new int[3], 0, 1);
    table.read(List.of(dose));
    assertEquals(List.of("n/a", "low", "mid", "high"), dose.order().orElseThrow());
    assertRefused("or a duration", () -> read(file).require("wait"));
  }

  @Test
  void aPeriodIsNoNumber() {
    assertRefused("found a date", () -> read(FILES.resolve("pandas.parquet")).require("month"));
  }

  @Test
  void aTableMayHaveNoRows() throws IOException {
    assertEquals(0, read(FILES.resolve("empty.parquet")).require("double").size());
  }

  @Test
  void anotherCodecIsNamed() {
    assertRefused("compressed with LZ4", () -> read(FILES.resolve("lz4.parquet")));
  }

  @Test
  void whatIsNotAWholeParquetFileIsRefusedByName(@TempDir Path folder) throws IOException {
    byte[] whole = Files.readAllBytes(FILES.resolve("snappy.parquet"));
    byte[] spoiled = whole.clone();
    Arrays.fill(spoiled, 4, 60, (byte) -1);
    int index = 0;
    for (byte[] content : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), spoiled)) {
      Path file = Files.write(folder.resolve(index++ + ".parquet"), content);
      assertRefused(file + " can't be read as Parquet", () -> read(file));
    }
    assertRefused("found a folder", () -> read(folder));
    assertThrows(NoSuchFileException.class, () -> read(folder.resolve("absent.parquet")));
  }
}
