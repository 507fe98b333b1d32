package org.alea.formats.table;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as R's write.table writes them. Here / ends a line, and ' is a double quote. */
class WriteTableTest {
  @TempDir private Path folder;

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("t.txt"), text.replace('/', '\n').replace('\'', '"'));
  }

  private Table open(String text, String... expected) throws IOException {
    return new CsvDataReader().open(write(text), Set.of(expected), Options.none());
  }

  private Data read(String text) throws IOException {
    return new CsvDataReader().read(write(text), Options.none());
  }

  private static List<String> labels(Table table, String name) throws IOException {
    int index = table.columns().indexOf(name);
    Column column =
        Column.ofIntegers(table, index, Column.Integers.LABELS, new int[table.rows()], 0, 1);
    table.read(List.of(column));
    return List.copyOf(column.labels().keySet());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'x' 'y'/'1' 5 1.5/'2' 6 2.5/",
        "'x' 'y'/'Mazda RX4' 'a b' 1.5/'Fiat 128' NA 2.5/",
        "'x' 'y'/'1' 5,5 1,5/'2' 6,5 2,5/",
        "'x' 'y'/'1'  1.5/'2'  2.5/",
        "'y' 'x'/'1' 1.5 /'2' 2.5 /",
        "'x' 'y'/5 1.5/6 2.5/",
        "'' 'x' 'y'/'1' 5 1.5/'2' 6 2.5/",
        "'y'/'1' 1.5/'2' 2.5/",
        "y/1 1.5/2 2.5/",
        "x y/1 a 1.5/2 b 2.5/",
        "x y/17 a 1.5/4 b 2.5/",
        "x y/gene1 5 1.5/gene2 6 2.5/",
        "x y/5 1.5/6 2.5/"
      })
  void rowNamesAndQuotesLeaveEachColumnUnderItsName(String text) throws IOException {
    for (String separator : List.of(" ", "\t", ";")) {
      String table = text.replace(" ", separator);
      assertArrayEquals(new double[] {1.5, 2.5}, read(table).require("y").reals(), table);
      assertEquals(open(table).columns(), open(table, "y").columns(), table);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'x','y'/'1',5,1.5/'2',6,2.5/",
        "   x    y/1  5  1.5/2 16  2.5/",
        "x\ty/5\t1.5\t/6\t2.5\t/",
        "'x','y'/'5','1.5',/'6','2.5',/"
      })
  void soDoCommasAlignedColumnsAndASeparatorAtTheEnd(String text) throws IOException {
    assertArrayEquals(new double[] {1.5, 2.5}, read(text).require("y").reals());
  }

  @Test
  void aBackslashEscapesAQuoteWhereverABufferEnds() throws IOException {
    String rows = "'1' '5\\' pot' 1/'22' 'the \\'old\\'' 2/".repeat(9000);
    assertEquals(List.of("5\" pot", "the \"old\""), labels(open("'g' 'y'/" + rows), "g"));
    assertEquals(List.of("C:\\"), labels(open("'g'\t'y'/'C:\\'\t1/"), "g"));
  }

  @Test
  void spacesInsideASingleColumnSplitNothing() throws IOException {
    assertEquals(List.of("Alder Bank", "Fox Hill"), labels(open("g/Alder Bank/Fox Hill/"), "g"));
    assertEquals(List.of("a b"), labels(open("full name/a b/", "fullname"), "full name"));
    assertArrayEquals(new double[] {1234, 2345}, read("y/1 234/2 345/").require("y").reals());
  }

  @Test
  void rowNamesThatCouldBeDataAreToldOf() throws IOException {
    assertEquals(List.of(), open("x\ty/1\t5\t7/2\t6\t8/").warnings());
    assertTrue(open("x\ty/9\t5\t7/2\t6\t8/").warnings().getFirst().contains("row's name"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,y/1,1,5/2,2,5/@needs quotes",
        "x y/1 a 1/2 b c 2/3 d 3/@row 3: expected 3 cells, a row name and",
        "'x' 'y'/'1' 5 1/'2' 6 NA/@row 3, column 'y': the value is missing"
      })
  void whatCannotBeReadIsNamed(String textAndMessage) {
    String[] parts = textAndMessage.split("@");
    String message =
        assertThrows(InputException.class, () -> read(parts[0]).require("y")).getMessage();
    assertTrue(message.contains(parts[1]), message);
  }
}
