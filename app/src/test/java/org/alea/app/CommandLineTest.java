package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.Bench;
import org.alea.host.run.Manifest;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What scripts rely on: the streams, the exit statuses, the seeds and the output folder. */
class CommandLineTest {
  private static final String NORMAL = "parameters { real x; } model { x ~ normal(3, 2); }";

  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  @Test
  void resultsGoToStandardOutputAndTheRestToStandardError() {
    String printing = "transformed data { print(\"loaded \", 7); } " + NORMAL;
    PluginRun run = work.sample(printing).succeeded();
    assertTrue(run.out().contains("Verdict: reliable") && !run.out().contains("loaded"), run.out());
    assertTrue(run.err().contains("loaded 7"), run.err());
    assertEquals(3, work.mean("x"), 0.2);
    assertEquals(2, work.sd("x"), 0.15);
    assertEquals(new PluginRun(0, run.out(), ""), work.sample(printing, "--overwrite", "--quiet"));
  }

  @Test
  void aWarningSurvivesQuietAndIsNoFailure() {
    PluginRun run = work.sample(NORMAL, "--draws", 20, "--quiet").succeeded();
    assertTrue(run.err().startsWith("warning: "), run.err());
    assertEquals("unreliable", Manifest.read(work.fit()).get("verdict").text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --chians 2          | did you mean '--chains'
          --chains 0          | expected a whole number >= 1
          --draws many        | found 'many'
          --draws             | --draws
          --seed 1.5          | found '1.5'
          --target-accept 1   | < 1
          --algorithm nutz    | installed: nuts
          --gradient symbolic | tape
          --disable nothing   | nothing
          --simd maybe        | one of auto, on, off
          --keep y            | no variable 'y'
          --data absent.json  | absent.json: no such file
          --init absent.json  | absent.json: no such file
          --init -1           | found '-1'
          surplus             | one argument too many
          """)
  void aWrongFlagIsRefusedBeforeAnythingIsWritten(String flags, String words) {
    assertRefused(work.sample(NORMAL, (Object[]) flags.split(" ")), 2, words);
    assertFalse(Files.exists(work.fit()));
  }

  @Test
  void aWrongCommandOrModelIsRefused() {
    assertRefused(PluginRun.of(), 2, "Usage");
    assertRefused(PluginRun.of("smaple"), 2, "did you mean 'sample'");
    assertRefused(PluginRun.of("sample"), 2, "MODEL");
    assertRefused(PluginRun.of("sample", "absent.stan"), 2, "absent.stan: no such file");
    assertRefused(PluginRun.of("sample", "java:absent"), 2, "'absent'");
    assertRefused(work.sample("model {\n x ~ normal(0, 1); }"), 2, "model.stan", "2", "^");
    assertRefused(PluginRun.of("resume", work.folder()), 2, "holds no run");
  }

  @Test
  void aFailedStartIsTheInferencesFaultAndABadIndexTheProgramsOwn() {
    assertRefused(work.sample("parameters { real x; } model { reject(\"shut\"); }"), 1, "shut");
    String outOfRange =
        "parameters { vector[2] x; } model { x ~ std_normal(); target += x[x[1] > 2.5 ? 3 : 1]; }";
    assertRefused(work.sample(outOfRange), 2, "3");
    assertEquals("failed", Manifest.read(work.fit()).get("status").text());
  }

  @Test
  void theVersionIsThePoms() throws IOException {
    String version = PluginRun.of("--version").succeeded().out().strip().replace("alea ", "");
    String pom = Files.readString(Path.of("../pom.xml"));
    assertTrue(pom.contains("alea</artifactId>\n  <version>" + version + "</version>"), version);
  }

  @Test
  void onlyDebugShowsAStackTrace() {
    assertTrue(work.sample("model {", "--debug").err().contains("\tat org.alea."));
  }

  @Test
  void aFolderThatHoldsARunIsReplacedOnlyOnRequest() throws IOException {
    work.sample(NORMAL).succeeded();
    List<String> first = Files.readAllLines(work.fit().resolve("chain-1.csv"));
    assertRefused(work.sample(NORMAL, "--seed", 2), 2, "--overwrite");
    assertEquals(first, Files.readAllLines(work.fit().resolve("chain-1.csv")));
    work.sample(NORMAL, "--seed", 2, "--chains", 1, "--overwrite").succeeded();
    assertNotEquals(first, Files.readAllLines(work.fit().resolve("chain-1.csv")));
    assertFalse(Files.exists(work.fit().resolve("chain-2.csv")));
  }

  /** Four chains take a thread each; a lone chain's table is split over the idle threads. */
  @ParameterizedTest
  @CsvSource({"4, 300, 100", "1, 100000, 8"})
  void oneThreadAndFourGiveTheSameDraws(int chains, int rows, int iterations) throws IOException {
    String program =
        """
        transformed data {
          vector[%1$d] x = to_vector(normal_rng(rep_vector(0, %1$d), 1));
          array[%1$d] int y = bernoulli_logit_rng(x);
        }
        parameters { real a; real b; }
        model { y ~ bernoulli_logit(a + b * x); }
        generated quantities { int next = bernoulli_logit_rng(a); }
        """
            .formatted(rows);
    List<List<String>> runs = new ArrayList<>();
    for (int threads : new int[] {1, 4}) {
      String flags =
          "--overwrite --max-depth 3 --chains %d --threads %d --warmup %3$d --draws %3$d"
              .formatted(chains, threads, iterations);
      work.sample(program, (Object[]) flags.split(" ")).succeeded();
      runs.add(new ArrayList<>());
      for (int chain = 1; chain <= chains; chain++) {
        runs.getLast().addAll(Bench.untimed(work.fit().resolve("chain-" + chain + ".csv")));
      }
    }
    assertEquals(runs.getFirst(), runs.getLast());
  }

  @Test
  void logDensityReportsARejectedPointAndGoesOn() {
    String program =
        """
        parameters { real<lower=0> s; }
        model { if (s > 2) reject("too wide"); target += -s; }
        """;
    PluginRun run = work.run("log-density", program, "--points", work.write("p", "[[1], [0]]"));
    List<Document> points = Workspace.json(run.succeeded().out()).get("points").items();
    assertEquals(Double.NEGATIVE_INFINITY, points.getFirst().get("lp").number());
    assertTrue(points.getFirst().get("rejected").text().contains("too wide"));
    assertEquals(-1, points.getLast().get("lp").number());
    assertEquals(0, points.getLast().get("gradient").numbers(1)[0], 1e-15);
    assertRefused(
        work.run("log-density", program, "--points", work.write("p", "[[1, 2]]")), 2, "found 2");
  }

  @Test
  void checkGivesALineForEachFile() {
    Path bad = work.write("bad.stan", "model { real x = y; }");
    Path good = work.write("good.stan", NORMAL);
    PluginRun run = PluginRun.of("check", bad, good);
    assertEquals(2, run.status());
    assertEquals("error " + bad + "\nok " + good + "\n", run.out());
    assertTrue(run.err().contains("bad.stan"), run.err());
  }

  @Test
  void everyCommandHasHelpAndCompletion() {
    String script = Completion.script(Registry.of(ServiceLoader.load(Plugin.class)));
    assertTrue(script.contains("--target-accept"));
    for (Command command : Commands.all()) {
      String help = PluginRun.of(command.name(), "--help").succeeded().out();
      assertTrue(help.startsWith("Usage: alea " + command.name()), help);
      assertTrue(script.contains("(" + command.name() + ")"), command.name());
    }
  }

  @Test
  void aJobTooLargeForMemorySaysHowToGiveItMore() throws Exception {
    Path model =
        work.write("large.stan", "parameters { vector[9000000] x; } model { x ~ std_normal(); }");
    ProcessBuilder small = Workspace.java(Main.class, "sample", model, "--output", work.fit());
    small.command().add(1, "-Xmx48m");
    assertRefused(PluginRun.ofProcess(small), 1, "MiB of memory", "ALEA_JAVA_OPTS=-Xmx");
  }

  @Test
  void aLabelThatLooksLikeAFormulaStaysTextInCsv() {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; }
        parameters { vector[J] a; }
        model { a ~ std_normal(); }
        """;
    Path table = work.write("table.csv", "site\n=1+1\n\"a,b\"\n");
    assertTrue(work.sample(program, "--data", table).succeeded().out().contains("a.1 (=1+1)"));
    List<String> lines = PluginRun.of("summary", work.fit(), "--csv").out().lines().toList();
    assertEquals(4, lines.size());
    assertTrue(
        lines.get(2).contains("'=1+1") && lines.get(3).contains("\"a,b\""), lines.toString());
  }
}
