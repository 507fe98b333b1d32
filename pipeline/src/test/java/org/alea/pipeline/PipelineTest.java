package org.alea.pipeline;

import static org.alea.host.Bench.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Stage;
import org.alea.host.Bench;
import org.alea.host.run.Manifest;
import org.alea.host.run.ResultFile;
import org.alea.host.run.Session;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineTest {
  private static final String TWO_FITS =
      """
      defaults: {model: "java:bell", algorithm: walk, draws: 200}
      stages:
        first: {data: data.json, stride: 1.25}
        second: {data: data.json, start: first, warmup: 0, stride: 1e-9}
        apart: {values: {centre: -7}}
      """;

  /** Hands on its data, and its option {@code by} added to {@code centre}. */
  private static final class Shift implements Stage {
    private static final Option<Double> BY = Option.real("by", 0, "");

    @Override
    public String name() {
      return "shift";
    }

    @Override
    public List<Option<?>> options() {
      return List.of(BY);
    }

    @Override
    public Data run(Context context) {
      double shifted = context.data().require("centre").reals()[0] + context.options().get(BY);
      return context.data().merge(Data.of("shift", Map.of("shifted", DataValue.of(shifted))));
    }
  }

  private final Bench bench = new Bench();
  @TempDir Path folder;

  private Map<String, Object> run(String yaml, Map<String, String> overrides) throws IOException {
    Path file = Files.writeString(folder.resolve("pipeline.yaml"), yaml);
    if (!Files.exists(folder.resolve("data.json"))) {
      Files.writeString(folder.resolve("data.json"), "{\"centre\": 30}");
    }
    try (Session session = bench.session()) {
      PipelineRun.run(
          new PipelineRequest(file, overrides, folder, out(""), false), session, _ -> {});
    }
    return states();
  }

  private Map<String, Object> run(String yaml) throws IOException {
    return run(yaml, Map.of());
  }

  @SuppressWarnings("unchecked")
  private Map<String, Object> states() {
    return (Map<String, Object>) Document.read(out("pipeline.json")).get("stages").tree();
  }

  private Path out(String name) {
    return folder.resolve("out").resolve(name);
  }

  private double mean(String stage) {
    return FitDraws.read(out(stage)).mean("x").reals()[0];
  }

  @Test
  void aStageStartsFromAnEarlierOnesPointsAndMetric() throws IOException {
    run(TWO_FITS);
    double[] first = FitDraws.read(out("first")).column("x");
    assertEquals(first[199], FitDraws.read(out("second")).column("x")[0], 1e-6);
    assertEquals(
        1.25, Document.read(out("second/chain-1.metric.json")).get("inv_metric").numbers()[0]);
    assertEquals(-7, mean("apart"), 0.5);
  }

  @Test
  void onlyWhatChangedRunsAgainWithWhatDependsOnIt() throws IOException {
    run(TWO_FITS);
    int loads = bench.bell.loads.get();
    String same = "up to date";
    assertEquals(
        List.of(same, same, same), List.copyOf(run(TWO_FITS, Map.of("threads", "1")).values()));
    assertEquals(loads, bench.bell.loads.get());
    assertEquals(
        List.of("finished", "finished", same),
        List.copyOf(run(TWO_FITS, Map.of("first.stride", "2")).values()));
    Files.writeString(folder.resolve("data.json"), "{\"centre\": 10}");
    Files.delete(out("apart/chain-2.csv"));
    assertFalse(run(TWO_FITS, Map.of("first.stride", "2")).containsValue(same));
    assertEquals(10, mean("first"), 0.5);
  }

  @Test
  void resultsPassBetweenFitsAndPluginsInTheirOwnShape() throws IOException {
    bench.installation.install(new Shift());
    run(
        """
        vars: {amount: 1}
        defaults: {model: "java:bell", algorithm: walk, draws: 500, seed: 1}
        stages:
          first: {data: data.json}
          moved:
            stage: shift
            by: ${amount}
            take: {centre: first.x, spread: first.x.sd, m: first.m, ms: first.m.draws}
            check: shifted > 40
          second: {take: {centre: moved.shifted}}
        """,
        Map.of("amount", "20"));
    assertEquals(50, mean("second"), 0.5);
    Data moved = ResultFile.read(out("moved/result.bin"));
    assertEquals(1, moved.require("spread").reals()[0], 0.2);
    assertArrayEquals(new double[] {11, 12, 13, 21, 22, 23}, moved.require("m").reals());
    assertArrayEquals(new int[] {2000, 2, 3}, moved.require("ms").dims());
    assertEquals(12, moved.require("ms").reals()[7]);
  }

  @Test
  void aConditionDecidesWhetherAStageAndItsFollowersRun() throws IOException {
    Map<String, Object> states =
        run(
            """
            defaults: {model: "java:bell", algorithm: walk, draws: 20}
            stages:
              quick: {seed: 1}
              rescue: {when: quick.verdict == unreliable}
              needless: {when: [quick.verdict == unreliable, quick.divergences > 0]}
              follower: {start: needless}
            """);
    assertEquals(
        List.of("finished", "finished", "skipped", "skipped"), List.copyOf(states.values()));
    assertFalse(Files.exists(out("needless")));
  }

  @Test
  void aFailedCheckFailsEveryRunAndLeavesFinishedStagesWhole() {
    String yaml =
        """
        stages:
          quick: {model: "java:bell", algorithm: walk, draws: 20}
          gate: {check: [quick.min_ess_bulk >= 400, quick.divergences == 0]}
          never: {model: "java:bell", algorithm: walk}
        """;
    for (String first : List.of("finished", "up to date")) {
      assertFails(
          InferenceException.class, () -> run(yaml), "'gate'", "min_ess_bulk >= 400, found");
      assertEquals(List.of(first, "failed", "waiting"), List.copyOf(states().values()));
      assertTrue(Manifest.isFinished(Manifest.read(out("quick"))));
    }
  }

  @Test
  void everyMistakeIsListedByLineBeforeAnythingRuns() {
    String yaml =
        """
        stages:
          good: {model: "java:bell", algorithm: walk}
          bad:
            model: java:bell
            algorithm: walk
            darws: 10
            stride: -1
            data: missing.json
            start: later
            when: good.max_rhat < 1.01
            chains: 2
            chains: 3
            values: {y: [1, [2]]}
          later: {model: "java:bell", algorithm: wakl, sed: 1}
          ../up: {check: good.verdict = reliable}
        """;
    assertFails(
        InputException.class,
        () -> run(yaml),
        "line 6: the stage 'bad' takes no key 'darws'; did you mean 'draws'?",
        "line 7: option 'stride': expected a number > 0, found '-1'",
        "missing.json: no such file",
        "line 9: no earlier stage is named 'later'",
        "line 10: the stage 'good' has no figure 'max_rhat'; did you mean 'max_r_hat'?",
        "line 12: 'chains' was already given on line 11",
        "line 13: 'y'",
        "line 14: no algorithm is named 'wakl'; did you mean 'walk'?",
        "did you mean 'seed'?",
        "line 15: expected a stage's name",
        "line 15: expected a condition");
    assertFalse(Files.exists(out("")));
  }

  @Test
  void aSettingThatNoStageTakesIsAMistake() {
    assertFails(InputException.class, () -> run(TWO_FITS, Map.of("drwas", "5")), "mean 'draws'");
    assertFails(
        InputException.class, () -> run(TWO_FITS, Map.of("frist.draws", "5")), "'first.draws'");
    assertFails(InputException.class, () -> run(TWO_FITS.replace("draws", "drawz")), "line 1");
    assertFails(InputException.class, () -> run(TWO_FITS.replace("stages", "stagse")), "'stages'?");
    assertFails(InputException.class, () -> run("stages:\n\tfirst: 1\n"), "line 2");
  }

  @Test
  void aFileSavedOnWindowsMeansTheSame() throws IOException {
    run(TWO_FITS);
    assertFalse(run((char) 0xfeff + TWO_FITS.replace("\n", "\r\n")).containsValue("finished"));
  }

  @Test
  void anInterruptedPipelineResumesWithinItsStage() throws IOException {
    bench.interruptAt(5000);
    assertThrows(CancellationException.class, () -> run(TWO_FITS));
    double seed = Manifest.read(out("second")).get("seed").number();
    try (Session session = bench.session()) {
      PipelineRun.resume(out(""), Options.none(), session, _ -> {});
    }
    assertEquals(List.of("up to date", "finished", "finished"), List.copyOf(states().values()));
    assertEquals(seed, Manifest.read(out("second")).get("seed").number());
    assertTrue(bench.messages.contains("second: resuming"));
  }

  @Test
  void aRunThatThePipelineDidNotMakeIsNotReplaced() {
    bench.sample(out("first"), "draws=5");
    assertFails(InputException.class, () -> run(TWO_FITS), "already holds a run");
    assertEquals(20, FitDraws.read(out("first")).column("x").length);
  }
}
