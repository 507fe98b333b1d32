package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as people save them. The program hands back what it was given. */
class SpreadsheetTest {
  private static final String ECHO =
      """
      data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] y; }
      generated quantities { int n = N; int j = J; array[N] int s = site; vector[N] v = y; }
      """;

  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private PluginRun load(String program, String table, Object... flags) {
    Object[] data = {"--data", work.write("table.csv", table)};
    return work.run("log-density", program, Workspace.join(data, flags));
  }

  private static double[] values(PluginRun run) {
    return Workspace.json(run.succeeded().out())
        .get("points")
        .items()
        .getFirst()
        .get("values")
        .numbers();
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
  void everyWayOfSavingGivesTheCleanFilesData(String table) {
    assertArrayEquals(new double[] {3, 2, 2, 1, 2, 1.5, -2, 1234.25}, values(load(ECHO, table)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          site,y/a,1/b,/c,3     @ row 3, column 'y': the value is missing
          site,y/a,1/NA,2/c,3   @ row 3, column 'site': the value is missing
          site,y/a,1/b,2 kg     @ expected a number, found '2 kg'
          site;y/a;1,234/b;2    @ --csv-decimal
          site,yield/a,1        @ has the columns 'site', 'yield'
          site,y,Y,y/a,1,2,3    @ could each be 'y'
          """)
  void whatCannotBeReadIsNamed(String table, String says) {
    assertRefused(load(ECHO, table.replace('/', '\n')), 2, says);
  }

  @Test
  void bindingsMakeAMatrixAndSetGivesAScalar() {
    String program =
        """
        data { int N; int K; matrix[N, K] X; real c; }
        generated quantities { matrix[N, K] Y = c * X; }
        """;
    PluginRun run =
        load(program, "age,income\n1,2\n3,4\n", "--bind", "X=1,income,age", "--set", "c=10");
    assertArrayEquals(new double[] {10, 10, 20, 40, 10, 30}, values(run));
  }

  @Test
  void aSizeThatTwoFilesDisagreeOnIsAnError() {
    Path other = work.write("other.json", "{\"N\": 5}");
    assertRefused(load(ECHO, "site,y\na,1\n", "--data", other), 2, "'N' is 5", "other.json");
  }

  @Test
  void aLabelThatLooksLikeAFormulaStaysTextInCsv() {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; }
        parameters { vector[J] a; }
        model { a ~ std_normal(); }
        """;
    Path table = work.write("table.csv", "site\n=1+1\n\"a,b\"\n");
    assertTrue(work.sample(program, "--data", table).succeeded().out().contains("a.1 (=1+1)"));
    List<String> lines = PluginRun.of("summary", work.fit(), "--csv").out().lines().toList();
    assertEquals(4, lines.size());
    assertTrue(
        lines.get(2).contains("'=1+1") && lines.get(3).contains("\"a,b\""), lines.toString());
  }
}
