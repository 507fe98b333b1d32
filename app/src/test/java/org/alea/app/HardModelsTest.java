package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models that would have to be rewritten by hand. */
class HardModelsTest {
  private static final String FUNNEL =
      "parameters { real v; vector[9] x; } model { v ~ normal(0, 3); x ~ normal(0, exp(v / 2)); }";

  @TempDir private Path folder;
  private Workspace work;

  @BeforeEach
  void open() {
    work = new Workspace(folder);
  }

  private Document manifest() {
    return Document.read(work.fit().resolve("run.json"));
  }

  @Test
  void aFunnelIsReliableAndItsLogDensityIsTheWrittenOne() {
    PluginRun run = work.sample(FUNNEL).succeeded();
    assertTrue(run.err().contains("Reparameterized x (line 1)"), run.err());
    assertEquals("reliable", manifest().get("verdict").text());
    assertEquals(0, work.mean("v"), 0.2);
    assertEquals(3, work.sd("v"), 0.2);
    FitDraws draws = FitDraws.read(work.fit());
    double v = draws.column("v")[7];
    double expected = -v * v / 18 - 4.5 * v;
    for (int i = 1; i <= 9; i++) {
      expected -= 0.5 * Math.pow(draws.column("x." + i)[7], 2) / Math.exp(v);
    }
    assertEquals(expected, draws.column("lp__")[7], 1e-4);
  }

  @Test
  void anExtendedRunHasTheDrawsOfALongerOne() throws IOException {
    work.sample(FUNNEL, "--draws", 60).succeeded();
    double[] whole = FitDraws.read(work.fit()).column("x.3");
    work.sample(FUNNEL, "--draws", 20, "--overwrite").succeeded();
    PluginRun.of("resume", work.fit(), "--draws", 60).succeeded();
    assertArrayEquals(whole, FitDraws.read(work.fit()).column("x.3"));
  }

  @Test
  void aSavedMetricBringsItsCoordinates() throws IOException {
    work.sample(FUNNEL).succeeded();
    Path first = Files.move(work.fit(), folder.resolve("first"));
    Document metric = Document.read(first.resolve("chain-1.metric.json"));
    assertEquals("model", metric.get("coordinates").text());
    assertEquals(1, metric.get("reparameterized").get("inv_metric").numbers()[4], 0.2);
    work.sample(FUNNEL, "--metric-file", first, "--warmup", 0, "--step-size", 0.6, "--init", 0)
        .succeeded();
    assertEquals("reliable", manifest().get("verdict").text());
    assertEquals(3, work.sd("v"), 0.2);
  }

  @Test
  void aGivenStartIsWhereTheChainStarts() {
    Path init = work.write("init.json", "{\"v\": 1, \"x\": [9, 8, 7, 6, 5, 4, 3, 2, 1]}");
    work.sample(
            FUNNEL,
            "--init",
            init,
            "--chains",
            1,
            "--adapt",
            "none",
            "--step-size",
            1e-9,
            "--max-depth",
            1,
            "--warmup",
            100,
            "--draws",
            1)
        .succeeded();
    assertEquals(8, FitDraws.read(work.fit()).column("x.2")[0], 1e-5);
  }

  @Test
  void aVariationalFitOfAFunnelIsExact() {
    work.run("variational", FUNNEL, "--output", work.fit(), "--seed", 1, "--draws", 4000)
        .succeeded();
    assertEquals(3, work.sd("v"), 0.2);
  }

  @Test
  void dividedStepsReachANeckWherePlainOnesDiverge() {
    String small = FUNNEL.replace("[9]", "[1]");
    Object[] flags = {"--disable", "reparameterize", "--overwrite", "--draws", 5000};
    work.sample(small, Workspace.join(flags, "--max-halvings", 0)).succeeded();
    assertTrue(manifest().get("diagnostics").get("divergences").number() > 20);
    work.sample(small, flags).succeeded();
    assertEquals(0, manifest().get("diagnostics").get("divergences").number());
    // Pr(v < -6) is 0.0228.
    double[] v = FitDraws.read(work.fit()).column("v");
    assertEquals(0.0228, Arrays.stream(v).filter(each -> each < -6).count() / 20_000.0, 0.01);
  }

  @Test
  void aWarningNamesTheWallThatTrajectoriesHit() {
    String wall =
        "parameters {\nreal a;\n} model {\na ~ normal(0, 1);\nif (a < 0) reject(\"low\");\n}";
    String err = work.sample(wall).err();
    assertTrue(err.contains("line 5: low") && err.contains("a (line 2)"), err);
  }

  @Test
  void aWarningNamesTheTwoSidesOfARidge() {
    String ridge =
        "parameters {\nreal a;\nreal b;\n} model { a ~ normal(0, 99); 1 ~ normal(a + b, 0.01); }";
    String err = work.sample(ridge, "--metric", "diag", "--max-depth", 4).err();
    assertTrue(err.contains("The slowest parameter is") && err.contains("(line "), err);
  }
}
