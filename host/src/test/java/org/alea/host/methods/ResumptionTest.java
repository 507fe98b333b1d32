package org.alea.host.methods;

import static org.alea.host.Bench.assertFails;
import static org.alea.host.Bench.untimed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.alea.api.InputException;
import org.alea.host.Bench;
import org.alea.host.run.Manifest;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumptionTest {
  private static final String RUN =
      "seed=3 chains=2 threads=1 warmup=100 draws=200 thin=3 save-warmup=true checkpoint-every=25";

  private final Bench bench = new Bench();
  @TempDir Path folder;

  private Path interrupted(String options, int evaluation) {
    Path stopped = folder.resolve("stopped-" + evaluation);
    bench.interruptAt(evaluation);
    assertThrows(CancellationException.class, () -> bench.sample(stopped, options));
    return stopped;
  }

  private Path whole(String options) {
    bench.sample(folder.resolve("whole"), options);
    return folder.resolve("whole");
  }

  private static void assertSameRun(Path expected, Path actual) throws IOException {
    for (String file : List.of("chain-1.csv", "chain-2.csv")) {
      assertEquals(untimed(expected.resolve(file)), untimed(actual.resolve(file)));
    }
    for (String field : List.of("status", "gradients", "diagnostics")) {
      assertEquals(
          Manifest.read(expected).get(field).tree(), Manifest.read(actual).get(field).tree());
    }
  }

  @Test
  void aRunInterruptedAnywhereEndsAsIfItNeverWas() throws IOException {
    Path whole = whole(RUN);
    for (int evaluation : new int[] {5, 60, 102, 103, 180, 302, 400, 590}) {
      Path stopped = interrupted(RUN, evaluation);
      bench.resume(stopped, "threads=2");
      assertSameRun(whole, stopped);
    }
  }

  @Test
  void resumingRepeatsOnlyWhatFollowsTheCheckpoint() {
    Path stopped = interrupted(RUN, 590);
    AtomicInteger evaluations = new AtomicInteger();
    bench.bell.observer = _ -> evaluations.addAndGet(Bench.isInWalk() ? 1 : 0);
    bench.resume(stopped, "");
    assertEquals(25, evaluations.get());
  }

  @Test
  void untilEssTakesTheSameRoundsAfterAnInterruption() throws IOException {
    String options = RUN + " until-ess=300";
    Path whole = whole(options);
    for (int evaluation : new int[] {350, 900, 1900}) {
      Path stopped = interrupted(options, evaluation);
      bench.resume(stopped, "");
      assertSameRun(whole, stopped);
    }
  }

  @Test
  void anExtendedRunEqualsOneThatWasLongerFromTheStart() throws IOException {
    bench.sample(folder.resolve("short"), RUN);
    bench.resume(folder.resolve("short"), "draws=1000");
    assertSameRun(whole(RUN + " draws=1000"), folder.resolve("short"));
    assertFails(
        InputException.class, () -> bench.resume(folder.resolve("short"), "draws=999"), "1000");
  }

  @Test
  void aDamagedCheckpointOrAShortenedFileCostsOnlyTime() throws IOException {
    Path whole = whole(RUN);
    Path stopped = interrupted(RUN, 500);
    byte[] checkpoint = Files.readAllBytes(stopped.resolve(".chain-1.checkpoint"));
    checkpoint[15] ^= 1;
    Files.write(stopped.resolve(".chain-1.checkpoint"), checkpoint);
    byte[] csv = Files.readAllBytes(stopped.resolve("chain-2.csv"));
    Files.write(stopped.resolve("chain-2.csv"), Arrays.copyOf(csv, csv.length / 2));
    bench.resume(stopped, "");
    assertSameRun(whole, stopped);
  }

  @Test
  void changedDataIsRefusedByName() throws IOException {
    Path data = Files.writeString(folder.resolve("data.json"), "{\"centre\": 1}");
    bench.data.add(data);
    Path stopped = interrupted(RUN, 200);
    Files.writeString(data, "{\"centre\": 2}");
    assertFails(InputException.class, () -> bench.resume(stopped, ""), "data.json has changed");
  }

  @Test
  void anUnfinishedRunIsSummarizedSoFarAndNeverCalledReliable() {
    Path stopped = interrupted("seed=1 chains=1 warmup=100 draws=100000", 20_000);
    assertEquals("interrupted", Manifest.read(stopped).get("status").text());
    for (Path path : List.of(stopped, stopped.resolve("chain-1.csv"))) {
      StoredSummary stored = StoredSummary.of(List.of(path), 1, new Cancellation());
      assertEquals(0, stored.summary().columns().get(1).mean(), 0.1);
      assertEquals("unreliable", stored.verdict());
      assertTrue(stored.warnings().getFirst().contains("unfinished"));
    }
  }

  @Test
  void aFileThatWasEditedOrHoledIsDrawnAgain() throws IOException {
    Path whole = whole(RUN);
    Path stopped = interrupted(RUN, 500);
    Path first = stopped.resolve("chain-1.csv");
    Files.writeString(first, Files.readString(first).replace("\n", "\r\n"));
    byte[] second = Files.readAllBytes(stopped.resolve("chain-2.csv"));
    Arrays.fill(second, second.length / 2, second.length / 2 + 100, (byte) 0);
    Files.write(stopped.resolve("chain-2.csv"), second);
    bench.resume(stopped, "");
    assertSameRun(whole, stopped);
    assertTrue(bench.messages.contains("chain 2's file has changed, so it repeats from its start"));
  }
}
