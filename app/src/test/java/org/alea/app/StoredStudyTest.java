package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.alea.host.run.ResultFile;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A study as release 0.1.0 wrote it, in another folder, opens and goes on. */
class StoredStudyTest {
  private static final Path STORED = Path.of("src/test/resources/stored/0.1.0");

  @TempDir private Path study;

  @BeforeEach
  void copyTheStudy() throws IOException {
    try (Stream<Path> files = Files.walk(STORED)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = study.resolve(STORED.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  private static List<String> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream().filter(line -> !line.startsWith("#")).toList();
  }

  /** The data pins theta.1 to 4, with an sd of 0.1. */
  private void assertGoesOn(String run, int draws, Object... flags) throws IOException {
    Path folder = study.resolve(run);
    List<String> before = rows(folder.resolve("chain-1.csv"));
    PluginRun resumed = PluginRun.of(Workspace.join(new Object[] {"resume", folder}, flags));
    assertFalse(resumed.succeeded().err().contains("repeats from its start"), resumed.err());
    assertEquals(before, rows(folder.resolve("chain-1.csv")).subList(0, before.size()));
    FitDraws after = FitDraws.read(folder);
    assertEquals(2 * draws, after.column("first").length);
    assertEquals(4, after.mean("first").reals()[0], 0.06);
  }

  @Test
  void aFinishedRunIsSummarizedAndPredictedFromAndExtended() throws IOException {
    Path run = study.resolve("finished");
    assertTrue(PluginRun.of("summary", run).succeeded().out().contains("theta.3"));
    PluginRun.of("report", run).succeeded();
    PluginRun.of("predict", run, "--output", study.resolve("new")).succeeded();
    assertArrayEquals(
        FitDraws.read(run).column("first"), FitDraws.read(study.resolve("new")).column("first"));
    assertGoesOn("finished", 500, "--draws", 500);
  }

  @Test
  void aRunThatWasKilledInWarmUpEnds() throws IOException {
    assertGoesOn("killed", 20);
  }

  @Test
  void aPipelinesStagesStayUpToDate() throws IOException {
    Path output = study.resolve("pipeline");
    String out = PluginRun.of("resume", output).succeeded().out();
    for (String stage : List.of("mode", "nuts", "twice")) {
      assertTrue(out.contains(stage + ": up to date"), out);
    }
    Files.delete(output.resolve("twice/result.bin"));
    PluginRun.of("resume", output).succeeded();
    assertEquals(
        ResultFile.read(STORED.resolve("pipeline/twice/result.bin")).require("twice").reals()[0],
        ResultFile.read(output.resolve("twice/result.bin")).require("twice").reals()[0]);
  }
}
