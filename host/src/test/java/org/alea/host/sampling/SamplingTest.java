package org.alea.host.sampling;

import static org.alea.host.Bench.assertFails;
import static org.alea.host.Bench.options;
import static org.alea.host.Bench.untimed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.formats.StanCsv;
import org.alea.host.Bench;
import org.alea.host.run.Manifest;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;
import org.alea.work.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplingTest {
  private final Bench bench = new Bench();
  @TempDir Path folder;

  private StanCsv chain(int id) throws IOException {
    return StanCsv.read(folder.resolve("chain-" + id + ".csv"));
  }

  @Test
  void aDrawnSeedIsRecordedAndRepeatsTheRunOnAnyThreads() throws IOException {
    bench.sample(folder.resolve("a"), "threads=1 draws=50");
    long seed = (long) Manifest.read(folder.resolve("a")).get("seed").number();
    bench.sample(folder.resolve("b"), "threads=4 draws=50 seed=" + seed);
    for (int id = 1; id <= 4; id++) {
      String name = "/chain-" + id + ".csv";
      assertEquals(untimed(folder.resolve("a" + name)), untimed(folder.resolve("b" + name)));
    }
    assertNotEquals(
        StanCsv.read(folder.resolve("a/chain-1.csv")).values()[1][0],
        StanCsv.read(folder.resolve("a/chain-2.csv")).values()[1][0]);
  }

  @Test
  void thinningWritesTheFirstIterationOfEachPhaseAndEveryThirdAfterIt() throws IOException {
    String common = "seed=1 chains=1 warmup=4 draws=7 save-warmup=true";
    bench.sample(folder.resolve("all"), common);
    bench.sample(folder.resolve("thin"), common + " thin=3");
    List<String> all = rows(folder.resolve("all/chain-1.csv"));
    assertEquals(
        List.of(all.get(0), all.get(3), all.get(4), all.get(7), all.get(10)),
        rows(folder.resolve("thin/chain-1.csv")));
  }

  private static List<String> rows(Path file) throws IOException {
    return untimed(file).stream().filter(line -> !line.startsWith("#")).skip(1).toList();
  }

  @Test
  void theManifestCountsEveryEvaluationAndHashesTheInputs() throws IOException {
    bench.data.add(Files.writeString(folder.resolve("data.json"), "{}"));
    AtomicInteger evaluations = new AtomicInteger();
    bench.bell.observer = _ -> evaluations.incrementAndGet();
    bench.sample(folder, "seed=1 draws=10");
    Document manifest = Manifest.read(folder);
    assertEquals(evaluations.get(), manifest.get("gradients").number());
    assertEquals("unreliable", manifest.get("verdict").text());
    // printf '{}' | sha256sum
    assertEquals(
        "44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a",
        Manifest.inputs(manifest).getFirst().sha256());
  }

  @Test
  void keepLeavesTheNamedVariablesAndSaysWhatItDidNotDiagnose() throws IOException {
    Outcome outcome = bench.sample(folder, "seed=1 draws=5 keep=z,y");
    assertEquals(List.of("lp__", "y", "z"), chain(1).columns());
    assertTrue(outcome.text().contains("not diagnosed: x"));
    assertFails(InputException.class, () -> bench.sample(folder.resolve("b"), "keep=zeta"), "zeta");
  }

  @Test
  void aRunIsReplacedOnlyOnRequestAndOtherFilesStay() throws IOException {
    bench.sample(folder, "draws=5");
    Path notes = Files.writeString(folder.resolve("notes.csv"), "mine");
    assertFails(InputException.class, () -> bench.sample(folder, "draws=5"), "--overwrite");
    bench.sample(folder, RunFolder.Mode.OVERWRITE, options("chains=1 draws=7"));
    assertEquals(List.of(folder.resolve("chain-1.csv")), RunFolder.results(folder));
    assertEquals(7, chain(1).rows());
    assertTrue(Files.exists(notes));
  }

  @Test
  void aFailedStartGivesTheReasonAndLeavesTheEarlierRun() throws IOException {
    bench.sample(folder, "draws=5");
    bench.bell.wall = -10;
    assertFails(
        InferenceException.class,
        () -> bench.sample(folder, RunFolder.Mode.OVERWRITE, Options.none()),
        "100 random points",
        "x is past the wall");
    assertEquals(5, chain(4).rows());
    assertTrue(Manifest.isFinished(Manifest.read(folder)));
  }

  @Test
  void givenInitialValuesStandAndTheRestAreDrawn() throws IOException {
    Path init = Files.writeString(folder.resolve("init.json"), "{\"y\": 40, \"xx\": 1}");
    bench.bell.wall = -1.5;
    Options options = options("seed=1 warmup=0 draws=1 stride=1e-9").with("init", init);
    bench.sample(folder, RunFolder.Mode.NEW, options);
    assertEquals(-1.75, chain(1).values()[1][0], 0.25);
    assertEquals(40, chain(1).values()[2][0], 1e-6);
    assertTrue(bench.messages.toString().contains("'xx' is not a parameter"));
  }

  @Test
  void oneChainsFailureLeavesTheOthersDraws() throws IOException {
    Path good = Files.writeString(folder.resolve("good.json"), "{\"x\": 0, \"y\": 0}");
    Path bad = Files.writeString(folder.resolve("bad.json"), "{\"x\": 9, \"y\": 0}");
    bench.bell.wall = 5;
    Options options = options("chains=2 threads=1 draws=20").with("init", bad + "," + good);
    assertFails(
        InferenceException.class,
        () -> bench.sample(folder, RunFolder.Mode.NEW, options),
        "chain 1 failed",
        "bad.json");
    assertEquals(20, chain(2).rows());
    assertEquals("failed", Manifest.read(folder).get("status").text());
  }

  @Test
  void twoRunsCannotWriteOneFolder() {
    try (RunFolder held = RunFolder.claim(folder, RunFolder.Mode.NEW)) {
      assertFails(InputException.class, () -> bench.sample(held.path(), "draws=5"), "another run");
    }
    bench.sample(folder, "draws=5");
    assertTrue(Manifest.isFinished(Manifest.read(folder)));
  }

  @Test
  void untilEssGoesOnUntilTheTargetAndStatesTheDrawsInTheHeader() throws IOException {
    Outcome outcome = bench.sample(folder, "seed=1 draws=100 until-ess=1500");
    assertTrue(outcome.reliable(), outcome.warnings()::toString);
    assertTrue((double) outcome.diagnostics().get("min_ess_bulk") >= 1500);
    assertEquals(String.valueOf(chain(1).rows()), chain(1).settings().get("num_samples"));
  }

  @Test
  void untilEssAdmitsThatItReachedItsCap() throws IOException {
    Outcome outcome = bench.sample(folder, "seed=1 until-ess=1000000 max-draws=3000");
    assertFalse(outcome.reliable());
    assertTrue(outcome.warnings().getFirst().contains("--max-draws"));
    assertEquals(3000, chain(1).rows());
  }

  @Test
  void aSavedMetricIsOfferedWhole() throws IOException {
    String metric =
        "{\"low_rank\": {\"scales\": [2, 3], \"eigenvalues\": [5], \"eigenvectors\": [[0.6,"
            + " 0.8]]}}";
    Path file = Files.writeString(folder.resolve("metric.json"), metric);
    bench.sample(
        folder.resolve("a"), RunFolder.Mode.NEW, options("draws=1").with("metric-file", file));
    bench.sample(
        folder, RunFolder.Mode.NEW, options("draws=1").with("metric-file", folder.resolve("a")));
    Document saved = Document.read(folder.resolve("chain-2.metric.json"));
    assertEquals(5, saved.get("low_rank").get("eigenvalues").numbers()[0]);
    assertEquals(9.76, saved.get("inv_metric").numbers()[0], 1e-12);
  }
}
