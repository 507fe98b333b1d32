package org.alea.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.cmdstan.CmdStanArguments;
import org.alea.cmdstan.OptionTranslation;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded runs of Jazzer. {@code -Dalea.runs=N} makes them longer. */
class FuzzTest {
  @TempDir private Path folder;

  /** Any text is a program, or is refused as input. */
  public static final class Programs {
    public static void fuzzerTestOneInput(byte[] input) {
      String text = new String(input, UTF_8);
      try {
        if (!text.contains("include")) {
          Stan.check(text);
        }
      } catch (InputException _) {
        // The one right way to fail.
      }
    }
  }

  /** Any words are CmdStan's arguments, or are refused as input. */
  public static final class Words {
    public static void fuzzerTestOneInput(byte[] input) {
      try {
        List<String> words = List.of(new String(input, UTF_8).split(" "));
        var _ = new OptionTranslation(new CmdStanArguments(words), Options.none());
      } catch (InputException _) {
        // The one right way to fail.
      }
    }
  }

  private void fuzz(Class<?> target, List<String> seeds) throws IOException, InterruptedException {
    Path corpus = Files.createDirectory(folder.resolve("corpus"));
    for (int i = 0; i < seeds.size(); i++) {
      Files.writeString(corpus.resolve("seed" + i), seeds.get(i));
    }
    ProcessBuilder jazzer =
        Workspace.java(
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + target.getName(),
            "--instrumentation_includes=org.alea.stan.**:org.alea.cmdstan.**",
            "-seed=1",
            "-runs=" + Integer.getInteger("alea.runs", 10_000),
            corpus);
    PluginRun run =
        PluginRun.ofProcess(jazzer.directory(folder.toFile()).redirectErrorStream(true));
    assertEquals(
        0, run.status(), () -> run.out().substring(Math.max(0, run.out().length() - 6000)));
    assertTrue(run.out().contains("Done "), run.out());
  }

  @Test
  void theStanParserAndCheckerFailOnlyOnPurpose() throws Exception {
    List<String> seeds = new ArrayList<>();
    try (Stream<Path> folders = Files.list(Path.of("../lang-stan/src/test/resources/programs"))) {
      for (Path each : folders.sorted().toList()) {
        seeds.add(Files.readString(each.resolve("model.stan")));
      }
    }
    seeds.add(Files.readString(Workspace.COUNTS.resolve("model.stan")));
    fuzz(Programs.class, seeds);
  }

  @Test
  void theCmdStanArgumentParserFailsOnlyOnPurpose() throws Exception {
    fuzz(
        Words.class,
        List.of(
            "id=2 random seed=1 output sig_figs=9 method=sample num_chains=2 thin=2 adapt"
                + " delta=0.9",
            "sample algorithm=hmc engine=nuts max_depth=9 metric=dense_e adapt window=5 t0=10",
            "num_threads=-1 optimize jacobian=1 iter=10 tol_grad=1e-9 history_size=3",
            "variational algorithm=fullrank eta=0.1 adapt engaged=0 iter=5 output_samples=7"));
  }
}
