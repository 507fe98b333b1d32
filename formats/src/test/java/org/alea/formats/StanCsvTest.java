package org.alea.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StanCsvTest {
  private Path file;

  @BeforeEach
  void nameTheFile(@TempDir Path folder) {
    file = folder.resolve("chain-1.csv");
  }

  private StanCsv read(String text) throws IOException {
    return StanCsv.read(Files.writeString(file, text));
  }

  @Test
  void writesTheLayoutThatStansClientsExpect() throws IOException {
    try (StanCsvWriter out = StanCsvWriter.create(file)) {
      out.setting("model", "two\nlines");
      out.header(List.of("lp__", "a.1", "=1+1", "b,c"));
      out.adaptation(0.78, InverseMetric.ofDense(2, new double[] {1, 0.5, 0.5, 2}));
      out.row(new double[] {-7.25}, new double[] {3, Double.NEGATIVE_INFINITY, Double.NaN});
      out.timing(1e-4, 0.29);
    }
    assertEquals(
        """
        # model = two lines
        lp__,a.1,'=1+1,"b,c"
        # Adaptation terminated
        # Step size = 0.78
        # Elements of inverse mass matrix:
        # 1, 0.5
        # 0.5, 2
        -7.25,3,-inf,nan
        #\s
        #  Elapsed Time: 0.000 seconds (Warm-up)
        #                0.290 seconds (Sampling)
        #                0.290 seconds (Total)
        #\s
        """,
        Files.readString(file));
  }

  @Test
  void everyDoubleComesBackBitForBitInAVeryWideFile() throws IOException {
    double[] row =
        new SplittableRandom(1).longs(40_000).mapToDouble(Double::longBitsToDouble).toArray();
    double[] special = {-0.0, Double.MIN_VALUE, 0x1p63, -0x1p63, 1e15, Double.POSITIVE_INFINITY};
    System.arraycopy(special, 0, row, 0, special.length);
    try (StanCsvWriter out = StanCsvWriter.create(file)) {
      out.header(IntStream.rangeClosed(1, row.length).mapToObj(i -> "x." + i).toList());
      out.row(row);
    }
    double[][] values = StanCsv.read(file).values();
    assertArrayEquals(row, IntStream.range(0, row.length).mapToDouble(i -> values[i][0]).toArray());
  }

  @Test
  void resumingDropsWhatFollowedTheCheckpoint() throws IOException {
    long length;
    try (StanCsvWriter out = StanCsvWriter.create(file)) {
      out.header(List.of("x"));
      length = out.flush();
      out.row(new double[] {1234});
    }
    try (StanCsvWriter out = StanCsvWriter.resume(file, length)) {
      out.row(new double[] {5});
    }
    assertEquals("x\n5\n", Files.readString(file));
    assertThrows(InputException.class, () -> StanCsvWriter.resume(file, 100));
  }

  @Test
  void savedWarmupIsLeftOut() throws IOException {
    StanCsv csv =
        read(
            """
            \uFEFF# method = sample (Default)\r
            #     num_warmup = 3\r
            #     save_warmup = true\r
            #     thin = 2\r
            lp__,x\r
            1,10\r
            2,20\r
            # Adaptation terminated\r
            3,-nan\r
            4,1e+03\r
            \r
            """);
    assertEquals("sample", csv.settings().get("method"));
    assertEquals(List.of("lp__", "x"), csv.columns());
    assertArrayEquals(new double[][] {{3, 4}, {Double.NaN, 1000}}, csv.values());
  }

  @Test
  void aVariationalMeanIsNotADraw() throws IOException {
    StanCsv csv = read("# method = variational\nlp__,x\n0,1.5\n0,1\n0,2\n");
    assertArrayEquals(new double[] {0, 1.5}, csv.mean());
    assertEquals(2, csv.rows());
  }

  @Test
  void aDrawThatWasStillBeingWrittenIsLeftOut() throws IOException {
    assertArrayEquals(new double[] {1.5}, read("# method = sample\nx\n1.5\n2.").values()[0]);
    assertFalse(StanCsv.stream(file, _ -> _ -> {}).finished());
    assertArrayEquals(new double[] {1.5, 2}, read("x\n1.5\n2").values()[0]);
    Files.writeString(file, "# method = sample\nx\n1.5\n#  0.5 seconds (Total)");
    assertTrue(StanCsv.stream(file, _ -> _ -> {}).finished());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a,b/1,2/3     | line 3: expected 2 values, found 1
          a,b/1,2,3     | line 2: expected 2 values, found 3
          a,b/1,2d      | line 2: 'b': expected a number, found '2d'
          a,b/1,        | 'b': expected a number, found ''
          a,b/1,1.2.3   | found '1.2.3'
          1,2/3,4       | line 1: expected column names
          a;b/1;2       | found 'a;b'
          a,a/1,2       | named twice
          ~# nothing~   | found none
          """)
  void aDamagedFileIsRefusedWithItsLine(String lines, String words) {
    String text = lines.replace('/', '\n');
    String message = assertThrows(InputException.class, () -> read(text)).getMessage();
    assertTrue(message.contains("chain-1.csv") && message.contains(words), message);
  }
}
