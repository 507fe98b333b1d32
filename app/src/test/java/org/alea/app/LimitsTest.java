package org.alea.app;

import static org.alea.app.Workspace.assertRefused;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs past the limits are refused in a small heap. */
class LimitsTest {
  @TempDir private Path folder;

  private PluginRun inSmallHeap(String program, String data) throws Exception {
    Workspace work = new Workspace(folder);
    Path model = work.write("model.stan", program);
    ProcessBuilder java =
        Workspace.java(Main.class, "log-density", model, "--data", work.write("data.json", data));
    java.command().add(1, "-Xmx512m");
    return PluginRun.ofProcess(java);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          target += %s1%s; @ (   @ )
          %s%s             @ {   @ }
          target += %s1%s; @ 1 + @ + 1
          """)
  void aProgramNestedAHundredThousandDeep(String frame, String open, String close)
      throws Exception {
    String body = frame.formatted(open.repeat(100_000), close.repeat(100_000));
    assertRefused(inSmallHeap("model { " + body + " }", "{}"), 2, "model.stan", "200");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          {"N": 2000000000, "y": [1, 2]}
          {"N": 2000000000}
          """)
  void dataThatDeclaresTwoBillionElementsItLacks(String data) throws Exception {
    assertRefused(inSmallHeap("data { int N; vector[N] y; }", data), 2, "'y'");
  }
}
