package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The program that {@code compile} writes, given the arguments that cmdstanpy sends. */
class CmdStanProgramTest {
  private Workspace work;
  private Path program;
  private Path output;

  @BeforeEach
  void compile(@TempDir Path folder) {
    System.setProperty("alea.launcher", Path.of("../alea").toAbsolutePath().toString());
    work = new Workspace(folder);
    program = folder.resolve("it's a model");
    output = folder.resolve("out.csv");
    work.run("compile", "parameters { real x; } model { x ~ normal(3, 2); }", "--output", program)
        .succeeded();
    work.write("model.stan", "a later edit changes nothing");
  }

  private PluginRun run(String arguments) {
    Object[] first = {"cmdstan", "--", program, "random", "seed=1", "output", "file=" + output};
    return PluginRun.of(Workspace.join(first, (Object[]) arguments.split(" ")));
  }

  private double[] column(String name) throws IOException {
    List<String> rows =
        Files.readAllLines(output).stream().filter(r -> !r.startsWith("#")).toList();
    int at = List.of(rows.getFirst().split(",")).indexOf(name);
    return rows.stream().skip(1).mapToDouble(r -> Double.parseDouble(r.split(",")[at])).toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "method=sample num_samples=2000 algorithm=hmc adapt engaged=1, 2000",
    "method=variational algorithm=meanfield output_samples=2000, 2001",
    "method=optimize algorithm=lbfgs, 1"
  })
  void eachMethodWritesItsRows(String arguments, int rows) throws IOException {
    run(arguments).succeeded();
    assertEquals(rows, column("x").length);
    assertEquals(3, Arrays.stream(column("x")).average().orElseThrow(), 0.25);
  }

  @Test
  void logProbGivesTheGradient() throws IOException {
    run("log_prob constrained_params=" + work.write("at.json", "{\"x\": 1}")).succeeded();
    assertEquals(0.5, column("g_x")[0], 1e-12);
  }

  @ParameterizedTest
  @CsvSource({
    "method=pathfinder, pathfinder",
    "method=sample stepsize_jitter=0.5, stepsize_jitter",
    "method=sample algorithm=hmc engine=static, engine=static",
    "method=optimize algorithm=newton, algorithm=newton"
  })
  void anUnsupportedArgumentIsRefusedByName(String arguments, String name) {
    assertRefused(run(arguments), 2, name, "not supported");
  }

  @Test
  void theScriptAnswersInfoByItself() throws Exception {
    PluginRun info = PluginRun.ofProcess(new ProcessBuilder(program.toString(), "info"));
    assertTrue(info.succeeded().out().contains("stan_version_minor = 39"));
  }
}
