package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pipelines of Stan programs, with the built-in algorithms. */
class StanPipelineTest {
  @TempDir private Path folder;

  @Test
  void aMisspeltOrDroppedVariableIsFoundBeforeAnythingRuns() {
    Workspace work = new Workspace(folder);
    work.write("m.stan", "parameters { real mu, theta; } model { [mu, theta] ~ std_normal(); }");
    String pipeline =
        """
        defaults: {model: m.stan, algorithm: nuts}
        stages:
          all: {keep: [mu, thetta]}
          some: {keep: mu}
          last:
            take:
              a: some.theta
              b: some.mu.sd
        """;
    PluginRun run = PluginRun.of("run", work.write("p.yaml", pipeline), "--output", work.fit());
    assertRefused(
        run,
        2,
        "2 mistakes",
        "line 3: the model has no variable 'thetta'",
        "line 7: the stage 'some' writes no variable 'theta'");
    assertFalse(Files.exists(work.fit()));
  }
}
