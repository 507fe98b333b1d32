package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.host.run.Manifest;
import org.alea.work.TemporaryFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A process that is killed, stopped or starved of disk leaves a run that resumes exactly. */
@Timeout(600)
class CrashTest {
  private static final int KILLS = 20;
  private static final List<String> CHAINS = List.of("chain-1.csv", "chain-2.csv");
  private static final String PROGRAM =
      """
      parameters { real mu; vector[12] theta; }
      model { mu ~ std_normal(); theta ~ normal(mu, 0.5); }
      generated quantities { real next = normal_rng(mu, 1); }
      """;

  /** Warm-up is written, so the files' length tells how far a run is. Half of it is warm-up. */
  private static final String FLAGS =
      "--seed 5 --chains 2 --threads 2 --warmup 2000 --draws 2000 --save-warmup"
          + " --checkpoint-every 10 --quiet";

  private Workspace work;
  private Path whole;
  private Process process;

  @BeforeEach
  void runWithoutAStop(@TempDir Path folder) {
    work = new Workspace(folder);
    work.write("model.stan", PROGRAM);
    whole = folder.resolve("whole");
    PluginRun.of(sample(whole)).succeeded();
  }

  @AfterEach
  void endTheProcess() throws InterruptedException {
    if (process != null) {
      process.destroyForcibly().waitFor();
    }
  }

  private Object[] sample(Path output) {
    Object[] command = {"sample", work.folder().resolve("model.stan"), "--output", output};
    return Workspace.join(command, (Object[]) FLAGS.split(" "));
  }

  /** Starts a command, and returns once the run's files are so long. */
  private void startUntil(double fraction, Object... command) throws Exception {
    Path log = work.folder().resolve("log");
    process = Workspace.java(Main.class, command).redirectError(log.toFile()).start();
    long bytes = (long) (fraction * length(whole));
    while (length(work.fit()) < Math.max(1, bytes)) {
      assertTrue(process.isAlive(), Files.readString(log));
      Thread.sleep(1);
    }
  }

  @Test
  void aTemperedRunThatIsKilledResumesExactly() throws Exception {
    Object[] tempered = {"--algorithm", "tempering", "--temperatures", 3, "--overwrite"};
    PluginRun.of(Workspace.join(sample(whole), tempered)).succeeded();
    for (double fraction : new double[] {0.1, 0.7}) {
      TemporaryFolder.delete(Files.createDirectories(work.fit()));
      startUntil(fraction, Workspace.join(sample(work.fit()), tempered));
      process.destroyForcibly().waitFor();
      assertResumesExactly(work.fit());
    }
  }

  private static long length(Path folder) {
    return CHAINS.stream().mapToLong(chain -> folder.resolve(chain).toFile().length()).sum();
  }

  private void assertResumesExactly(Path folder) throws IOException {
    PluginRun.of("resume", folder).succeeded();
    for (String chain : CHAINS) {
      assertEquals(untimed(whole.resolve(chain)), untimed(folder.resolve(chain)), chain);
    }
    assertEquals(
        Manifest.read(whole).get("gradients").number(),
        Manifest.read(folder).get("gradients").number());
  }

  private static String untimed(Path file) throws IOException {
    String text = Files.readString(file);
    return text.substring(0, text.lastIndexOf("Elapsed Time"));
  }

  /**
   * What each kill leaves is resumed to its end in a copy, and by the next process to be killed.
   */
  @Test
  void twentyKillsAtRandomMomentsChangeNoByte() throws Exception {
    RandomGenerator random = new SplittableRandom(1);
    for (int kill = 0; kill < KILLS; kill++) {
      double fraction = 0.9 * (kill + random.nextDouble()) / KILLS;
      startUntil(fraction, kill == 0 ? sample(work.fit()) : new Object[] {"resume", work.fit()});
      process.destroyForcibly().waitFor();
      assertResumesExactly(work.copy(work.fit(), "killed-" + kill));
    }
  }

  @Test
  void aRunningFolderIsLockedAndASignalLeavesItUnfinished() throws Exception {
    startUntil(0.6, Workspace.join(sample(work.fit()), "--draws", 100_000_000, "--threads", 1));
    assertRefused(PluginRun.of("resume", work.fit()), 2, "being written by another run");
    assertRefused(work.sample(PROGRAM, "--overwrite"), 2, "being written by another run");
    process.destroy();
    assertNotEquals(0, process.waitFor());
    assertEquals("interrupted", Manifest.read(work.fit()).get("status").text());
    assertTrue(Files.readString(work.folder().resolve("log")).contains("alea resume"));
    PluginRun summary = PluginRun.of("summary", work.fit()).succeeded();
    assertTrue(summary.err().contains("unfinished") && summary.out().contains("unreliable"));
  }

  /** A limit on the size of files fails a write midway, as a full disk does. */
  @Test
  void aDiskThatFillsLosesNothing() throws Exception {
    ProcessBuilder limited = Workspace.java(Main.class, sample(work.fit()));
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 700 && exec \"$@\"", "sh"));
    assertRefused(PluginRun.ofProcess(limited), 1, "can't write", "chain-1.csv", "alea resume");
    assertEquals("failed", Manifest.read(work.fit()).get("status").text());
    assertResumesExactly(work.fit());
  }
}
