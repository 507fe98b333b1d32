package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.alea.host.summary.FitDraws;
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

  @Test
  void theExampleFindsTheExactPosteriorAndASecondRunWritesNoStage() throws IOException {
    Object[] command = {"run", "../examples/pipelines/counts.yaml", "--output", folder};
    PluginRun.of(command).succeeded();
    Map<Path, FileTime> written = timesOfTheStagesFiles();
    for (String stage : List.of("mode", "advi", "nuts")) {
      // Gamma(25 + sum(y), 1 + N), whose sd is 0.112.
      assertEquals(
          50_136 / 2001.0,
          FitDraws.read(folder.resolve(stage)).mean("lambda").reals()[0],
          0.02,
          stage);
    }
    String second = PluginRun.of(command).succeeded().out();
    assertEquals(3, second.lines().filter(line -> line.contains(": up to date")).count(), second);
    assertEquals(written, timesOfTheStagesFiles());
  }

  @Test
  void aVariableThatIsNotKeptStillHasItsMoments() throws IOException {
    Workspace work = new Workspace(folder);
    work.write(
        "m.stan",
        """
        parameters { real mu; matrix[2, 3] z; }
        model { mu ~ std_normal(); to_vector(z') ~ normal([1, 2, 3, 4, 5, 6], 0.1); }
        """);
    work.write(
        "read.stan",
        """
        data { matrix[2, 3] m; matrix[2, 3] s; }
        generated quantities { real corner = m[1, 3]; real spread = s[2, 1]; }
        """);
    String pipeline =
        """
        stages:
          fit: {model: m.stan, algorithm: advi, keep: mu, seed: 1}
          read:
            stage: compute
            files: {program: read.stan}
            take: {m: fit.z, s: fit.z.sd}
            check: [corner > 2.98, corner < 3.02, spread > 0.09, spread < 0.11]
        """;
    PluginRun.of("run", work.write("p.yaml", pipeline), "--output", work.fit()).succeeded();
    Path fit = work.fit().resolve("fit");
    assertFalse(Files.readString(fit.resolve("draws.csv")).contains("z.1.1"));
    List<String> lines =
        PluginRun.of("summary", fit, "--unkept").succeeded().out().lines().toList();
    assertEquals(7, lines.size());
    assertEquals("z.2.1", lines.get(2).split(",", -1)[0]);
    assertEquals(4, Double.parseDouble(lines.get(2).split(",", -1)[1]), 0.02);
  }

  private Map<Path, FileTime> timesOfTheStagesFiles() throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> folder.relativize(path).getNameCount() > 1).toList()) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }
}
