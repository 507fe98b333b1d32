package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Options;
import org.alea.host.Host;
import org.alea.host.LoadedModel;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands in sequence give no stale or stranded result. */
class SequencesTest {
  private static final String BELL =
      "data { real m; } parameters { real a; } model { a ~ normal(m, 1); }"
          + " generated quantities { real b = a; }";

  @TempDir private Path folder;
  private Workspace work;

  @BeforeEach
  void open() throws IOException {
    work = new Workspace(Files.createDirectory(folder.resolve("here")));
    work.write("model.stan", BELL);
    work.write("data.json", "{\"m\": 1}");
  }

  private PluginRun pipeline(String stages, Object... flags) {
    Path file =
        work.write(
            "p.yaml",
            "defaults: {seed: 1}\nstages:\n"
                + stages.replace("BELL", "model: model.stan, data: data.json"));
    return PluginRun.of(Workspace.join(new Object[] {"run", file, "--output", work.fit()}, flags));
  }

  @Test
  void aLostOrCutChainIsNamedUntilItIsMadeAgain() throws IOException {
    work.sample(BELL, "--set", "m=1").succeeded();
    Files.delete(work.fit().resolve("chain-4.csv"));
    Path cut = work.fit().resolve("chain-2.csv");
    Files.write(cut, Files.readAllLines(cut).subList(0, 900));
    PluginRun summary = PluginRun.of("summary", work.fit());
    assertTrue(summary.err().contains("chain-4") && summary.err().contains("chain-2"));
    assertTrue(summary.out().contains("Verdict: unreliable"));
    Workspace.assertRefused(PluginRun.of("predict", work.fit()), 2, "chain-2", "chain-4");
    PluginRun.of("resume", work.fit()).succeeded();
    assertTrue(PluginRun.of("summary", work.fit()).out().contains("Verdict: reliable"));
  }

  @Test
  void aMovedStudyGoesOnWithoutItsProgram() throws IOException {
    work.write("part.stan", "a ~ normal(m, 1);");
    String program = BELL.replace("a ~ normal(m, 1);", "\n#include part.stan\n");
    work.sample(program, "--data", work.folder().resolve("data.json")).succeeded();
    Files.delete(work.folder().resolve("model.stan"));
    Files.delete(work.folder().resolve("part.stan"));
    Workspace moved = new Workspace(Files.move(work.folder(), folder.resolve("there")));
    PluginRun.of("resume", moved.fit(), "--draws", 1100).succeeded();
    assertEquals(4400, FitDraws.read(moved.fit()).column("a").length);
    assertEquals(1, moved.mean("a"), 0.1);
  }

  @Test
  void aSkippedStageKeepsNoResultUnderItsName() {
    String stages =
        "  mode: {algorithm: lbfgs, BELL}\n  next: {algorithm: lbfgs, BELL, when: mode.lp > %d}\n";
    pipeline(stages.formatted(-1)).succeeded();
    pipeline(stages.formatted(1)).succeeded();
    assertEquals(2, PluginRun.of("summary", work.fit().resolve("next")).status());
    PluginRun.of("summary", work.fit().resolve("next.earlier-1")).succeeded();
  }

  @Test
  void aStageThatAFailedRunDidNotReachIsDoubted() {
    String stages =
        "  mode: {algorithm: lbfgs, BELL, check: lp > %d}\n  next: {algorithm: nuts, BELL}\n";
    pipeline(stages.formatted(-1)).succeeded();
    work.write("data.json", "{\"m\": 100}");
    assertEquals(1, pipeline(stages.formatted(1)).status());
    assertTrue(PluginRun.of("summary", work.fit().resolve("next")).out().contains("unreliable"));
  }

  @Test
  void aStageThatWasExtendedByHandIsSetAsideAndRunAgain() {
    String stages = "  nuts: {algorithm: nuts, BELL, draws: 10}\n";
    pipeline(stages).succeeded();
    PluginRun.of("resume", work.fit().resolve("nuts"), "--draws", 30).succeeded();
    pipeline(stages).succeeded();
    assertEquals(40, FitDraws.read(work.fit().resolve("nuts")).column("a").length);
    assertEquals(120, FitDraws.read(work.fit().resolve("nuts.earlier-1")).column("a").length);
  }

  @Test
  void checkingReadsEveryProgramAndEveryTake() {
    work.write("bad.stan", "generated quantities { real v = ; }");
    String stages =
        "  fit: {algorithm: nuts, BELL}\n"
            + "  sum: {stage: compute, files: {program: bad.stan}, take: {lp: fit.lp__.draws}}\n";
    Workspace.assertRefused(pipeline(stages, "--check"), 2, "bad.stan:1", "'lp__'");
  }

  @Test
  void checkingLoadsNoPluginOfTheFileAndSaysWhatThatLeaves() {
    work.write("theirs.jar", "not even a JAR");
    String stages = "  fit: {algorithm: theirs, BELL, its-option: 3}\nplugins: theirs.jar\n";
    String err = pipeline(stages, "--check").succeeded().err();
    assertTrue(err.contains("left unchecked") && err.contains("'theirs'"), err);
    assertEquals(1, err.lines().filter(line -> line.contains("theirs.jar")).count(), err);
  }

  @Test
  void aComputingStageGetsAPluginsOptionAndItsReplacement() throws IOException {
    String shifted =
        """
        public class Shifted implements DistributionKernel {
          static final Option<Double> OFFSET = Option.real("offset", 0, "a shift");
          double offset;
          public String name() { return "shifted"; }
          public List<Option<?>> options() { return List.of(OFFSET); }
          public DistributionKernel configured(Options options) {
            Shifted copy = new Shifted();
            copy.offset = options.get(OFFSET);
            return copy;
          }
          public List<Argument> arguments() { return List.of(Argument.REAL); }
          public double logDensity(double[] x, double[] partials) { return x[0] + offset; }
        }
        """;
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    OutsideJar.compile(folder, shifted).write(plugins.resolve("shifted.jar"));
    work.write("c.stan", "generated quantities { real v = shifted_lpdf(1.0); }");
    String stage = "  c: {stage: compute, files: {program: c.stan}, check: v == %d}\n";
    pipeline(stage.formatted(8), "--plugins", plugins, "--set", "offset=7").succeeded();
    OutsideJar.compile(folder, shifted.replace("+ offset", "- offset"))
        .write(plugins.resolve("shifted.jar"));
    pipeline(stage.formatted(-6), "--plugins", plugins, "--set", "offset=7").succeeded();
  }

  @Test
  void aLoadedModelKeepsTheDataThatItWasGiven() {
    double[] m = {1};
    Data data = Data.of("memory", Map.of("m", DataValue.of(m, new int[0])));
    String model = work.folder().resolve("model.stan").toString();
    try (Host host = Host.open()) {
      LoadedModel first = host.load(model, data);
      m[0] = 50;
      assertEquals(50, host.load(model, data).fit("lbfgs", Options.none()).mean("a"), 1e-6);
      assertEquals(1, first.fit("lbfgs", Options.none()).mean("a"), 1e-6);
    }
  }

  @ParameterizedTest
  @CsvSource({"pandas, dose, 4 4 2 1", "pandas, rank, 3 3 1 2", "pandas, site, 3 2 3 1"})
  void onlyAnOrderedCategoryIsNumberedInItsOwnOrder(String file, String column, String expected) {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> g; }
        generated quantities { int j = J; array[N] int s = g; }
        """;
    String data = "../parquet/src/test/resources/" + file + ".parquet";
    String out = work.run("log-density", program, "--data", data, "--bind", "g=" + column).out();
    assertArrayEquals(
        Arrays.stream(expected.split(" ")).mapToDouble(Double::parseDouble).toArray(),
        Workspace.json(out).get("points").items().getFirst().get("values").numbers());
  }
}
