package org.alea.pipeline;

import static org.alea.host.Bench.assertFails;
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
import org.alea.api.InputException;
import org.alea.host.Bench;
import org.alea.host.Fits;
import org.alea.host.run.Session;
import org.alea.host.summary.FitDraws;
import org.alea.host.summary.UnkeptMoments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pipelines of Stan programs, with the built-in algorithms. */
class StanPipelineTest {
  @TempDir private Path folder;

  /** Runs a pipeline, and gives what it printed. */
  private static String run(Path file, Path output) {
    StringBuilder printed = new StringBuilder();
    try (Session session = new Bench().session()) {
      PipelineRequest request = new PipelineRequest(file, Map.of(), Path.of(""), output, false);
      PipelineRun.run(request, session, printed::append);
    }
    return printed.toString();
  }

  @Test
  void aMisspeltOrDroppedVariableIsFoundBeforeAnythingRuns() {
    Fits work = new Fits(folder);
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
    assertFails(
        InputException.class,
        () -> run(work.write("p.yaml", pipeline), work.output()),
        "2 mistakes",
        "line 3: the model has no variable 'thetta'",
        "line 7: the stage 'some' writes no variable 'theta'");
    assertFalse(Files.exists(work.output()));
  }

  @Test
  void theExampleFindsTheExactPosteriorAndASecondRunWritesNoStage() throws IOException {
    Path example = Path.of("../examples/pipelines/counts.yaml");
    run(example, folder);
    Map<Path, FileTime> written = timesOfTheStagesFiles();
    for (String stage : List.of("mode", "advi", "nuts")) {
      // Gamma(25 + sum(y), 1 + N), whose sd is 0.112.
      assertEquals(
          50_136 / 2001.0,
          FitDraws.read(folder.resolve(stage)).mean("lambda").reals()[0],
          0.02,
          stage);
    }
    String second = run(example, folder);
    assertEquals(3, second.lines().filter(line -> line.contains(": up to date")).count(), second);
    assertEquals(written, timesOfTheStagesFiles());
  }

  @Test
  void criticismRunsAsStagesWhoseNumbersCanBeChecked() {
    Fits work = new Fits(folder);
    work.write(
        "m.stan",
        """
        data { real centre; vector[3] y; }
        parameters { real mu; }
        model { mu ~ normal(centre, 1); y ~ normal(mu, 1); }
        """);
    // y is normal with covariance I + 11', so its log density at 0 is -log(2) - 1.5 log(2 pi).
    String pipeline =
        """
        defaults: {model: m.stan, seed: 1, values: {centre: 0, y: [0, 0, 0]}}
        stages:
          far: {algorithm: nuts, values: {centre: 5, y: [0, 0, 0]}}
          near: {algorithm: nuts}
          ranked: {stage: compare, needs: [far, near], check: best == 2}
          whole: {stage: evidence, needs: near, check: [log_evidence > -3.47, log_evidence < -3.43]}
          swayed: {stage: sensitivity, needs: far, check: conflicts == 1}
          again: {method: predict, start: near, check: draws == 4000}
          ranks: {method: calibrate, fits: 10, check: failed_fits == 0}
        """;
    String printed = run(work.write("p.yaml", pipeline), work.output());
    assertEquals(7, printed.lines().filter(line -> line.contains(": finished")).count(), printed);
  }

  @Test
  void aVariableThatIsNotKeptStillHasItsMoments() throws IOException {
    Fits work = new Fits(folder);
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
    run(work.write("p.yaml", pipeline), work.output());
    Path fit = work.output().resolve("fit");
    assertFalse(Files.readString(fit.resolve("draws.csv")).contains("z.1.1"));
    List<String> lines = UnkeptMoments.csv(fit).lines().toList();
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
