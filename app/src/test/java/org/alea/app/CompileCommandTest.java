package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program that {@code compile} writes, given the arguments that cmdstanpy sends. */
class CompileCommandTest {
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
  }

  private PluginRun run(String arguments) {
    Object[] first = {"cmdstan", "--", program, "random", "seed=1", "output", "file=" + output};
    return PluginRun.of(Workspace.join(first, (Object[]) arguments.split(" ")));
  }

  @Test
  void theProgramWritesItsDraws() throws IOException {
    run("method=sample num_samples=20").succeeded();
    assertEquals(21, Files.readAllLines(output).stream().filter(r -> !r.startsWith("#")).count());
  }

  @Test
  void aRefusalGoesToStandardError() {
    assertRefused(run("method=no_such_method"), 2, "no_such_method");
  }

  @Test
  void theScriptAnswersInfoByItself() throws Exception {
    PluginRun info = PluginRun.ofProcess(new ProcessBuilder(program.toString(), "info"));
    assertTrue(info.succeeded().out().contains("stan_version_minor = 39"));
  }
}
