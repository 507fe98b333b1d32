package org.alea.binding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.Declaration;
import org.alea.api.Declaration.Kind;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as people save them. */
class SpreadsheetTest {
  private static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));
  private static final List<Declaration> SITES =
      List.of(
          input("N", Kind.INTEGER),
          input("J", Kind.INTEGER),
          new Declaration("site", Kind.INDEX, List.of("N"), "J", Set.of()),
          input("y", Kind.REAL, "N"));

  @TempDir private Path folder;

  private static Declaration input(String name, Kind kind, String... sizes) {
    return new Declaration(name, kind, List.of(sizes), "", Set.of());
  }

  private Data bind(List<Declaration> inputs, String table, Options options, Path... others)
      throws IOException {
    List<Path> files = new ArrayList<>(List.of(others));
    files.addFirst(Files.writeString(folder.resolve("table.csv"), table));
    DataSources sources = new DataSources(files, Data.empty(), REGISTRY, options);
    return sources.bind(inputs).requireAll(inputs).data();
  }

  /** The values of all the inputs in order, with matrices row by row. */
  private double[] values(List<Declaration> inputs, String table, Options options)
      throws IOException {
    Data data = bind(inputs, table, options);
    return inputs.stream()
        .flatMapToDouble(input -> Arrays.stream(data.require(input.name()).reals()))
        .toArray();
  }

  private static void assertRefused(Executable binding, String... says) {
    String message = assertThrows(InputException.class, binding).getMessage();
    for (String words : says) {
      assertTrue(message.contains(words), message);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "site,y\nsite 10,1.5\nsite 2,-2\nsite 10,1234.25\n",
        "site;y\r\nsite 10;1,5\r\nsite 2;-2\r\nsite 10;1.234,25\r\n",
        "site,y\nsite\u00a010,1.5\nsite 2,-2\nsite 10,1234.25\n",
        "site\ty\nsite 10\t1.5\nsite 2\t-2\nsite 10\t1234.25",
        "\uFEFF Site , Y \nsite 10,1.5\nsite 2,-2\nsite 10,\"1,234.25\"\n",
        "Harvest of 2024,\n,\nsite,y\nsite 10,1.5\n\n,\nsite 2,-2\nsite 10,1234.25\n\n",
        "\"\",y,note,site\n1,1.5,,site 10\n2,-2,\"a\nb\",site 2\n3,1.23425e3,NA,site 10\n"
      })
  void everyWayOfSavingGivesTheCleanFilesData(String table) throws IOException {
    assertArrayEquals(
        new double[] {3, 2, 2, 1, 2, 1.5, -2, 1234.25}, values(SITES, table, Options.none()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """

          site,y/a,1/b,2 kg     @ expected a number, found '2 kg'
          site;y/a;1,234/b;2    @ --csv-decimal
          site,yield/a,1        @ has the columns 'site', 'yield'
          site,y,Y,y/a,1,2,3    @ could each be 'y'
          """)
  void whatCannotBeReadIsNamed(String table, String says) {
    assertRefused(() -> bind(SITES, table.replace('/', '\n'), Options.none()), says);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {"site,y/a,1/b,/c,3 @ y", "site,y/a,1/NA,2/c,3 @ site"})
  void aMissingCellIsMarkedAndRefusedToWhatCannotInferIt(String table, String name)
      throws IOException {
    Data data = bind(SITES, table.replace('/', '\n'), Options.none());
    assertArrayEquals(new int[] {1}, data.find(name).orElseThrow().missing());
    assertRefused(() -> data.require(name), "row 3, column '" + name + "': the value is missing");
  }

  @Test
  void bindingsMakeAMatrixAndSetGivesAScalar() throws IOException {
    List<Declaration> inputs =
        List.of(
            input("N", Kind.INTEGER),
            input("K", Kind.INTEGER),
            input("X", Kind.REAL, "N", "K"),
            input("c", Kind.REAL));
    Options options = Options.none().with("bind", "X=1,income,age").with("set", "c=10");
    assertArrayEquals(
        new double[] {2, 3, 1, 2, 1, 1, 4, 3, 10},
        values(inputs, "age,income\n1,2\n3,4\n", options));
  }

  @Test
  void aSizeThatTwoFilesDisagreeOnIsAnError() throws IOException {
    Path other = Files.writeString(folder.resolve("other.json"), "{\"N\": 5}");
    assertRefused(
        () -> bind(SITES, "site,y\na,1\n", Options.none(), other), "'N' is 5", "other.json");
  }
}
