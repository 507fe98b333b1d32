package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.alea.api.Evaluator;
import org.alea.api.Options;
import org.alea.host.Fit;
import org.alea.host.Host;
import org.alea.host.LoadedModel;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example of each kind in the manual is built as an outsider would, verified and used. */
class PluginManualTest {
  @TempDir private static Path plugins;
  @TempDir private Path folder;
  private Workspace work;

  @BeforeAll
  static void build(@TempDir Path scratch) throws IOException {
    String[] classes =
        Pattern.compile("```java\n(public class [^`]*)```")
            .matcher(Files.readString(Path.of("../docs/plugins.md")))
            .results()
            .map(found -> "import java.util.random.*;\n" + found.group(1))
            .toArray(String[]::new);
    assertEquals(11, classes.length);
    OutsideJar.compile(scratch, classes).write(plugins.resolve("manual.jar"));
    OutsideJar.project(Path.of("../examples/plugin-smc"), scratch)
        .write(plugins.resolve("smc.jar"));
  }

  @BeforeEach
  void open() {
    work = new Workspace(folder);
  }

  private Document figures() {
    return Document.read(work.fit().resolve("run.json")).get("diagnostics");
  }

  @ParameterizedTest
  @ValueSource(strings = {"manual.jar", "smc.jar"})
  void eachPassesItsContract(String jar) {
    PluginRun.of("plugins", "verify", plugins.resolve(jar)).succeeded();
  }

  @Test
  void programsCallTheFunctionAndTheDistributions() {
    String program =
        """
        parameters { vector[2] a; real b; }
        model { {[1, 2]', [0, 0]'} ~ ball(squash(a, b)); 1.5 ~ wait(b) T[1, 2]; }
        generated quantities { vector[2] drawn = ball_rng(a); }
        """;
    Path point = work.write("point.json", "[[1, 0, 2]]");
    Document found =
        Workspace.json(
                work.run("log-density", program, "--points", point, "--plugins", plugins)
                    .succeeded()
                    .out())
            .get("points")
            .items()
            .getFirst();
    double m = Math.PI / 2;
    double cut = Math.log(2) - 3 - Math.log(Math.exp(-2) - Math.exp(-4));
    double normal = -((1 - m) * (1 - m) + m * m + 4) / 2 - 2 * Math.log(2 * Math.PI);
    assertEquals(normal + cut, found.get("lp").number(), 1e-12);
    assertEquals(1 - 2 * m, found.get("gradient").numbers()[0], 1e-12);
  }

  @Test
  void aDiagnosticJoinsTheSummaryAndTheVerdict() {
    String out =
        work.sample("parameters { real a; } model { a ~ normal(2e6, 1); }", "--plugins", plugins)
            .out();
    assertTrue(out.contains("farthest 200000") && out.contains("Verdict: unreliable"), out);
    assertTrue(PluginRun.of("summary", work.fit()).err().contains("beyond a million"));
  }

  private static final String MEAN =
      "parameters { real mu; } model { mu ~ normal(1, 2); [3, 4]' ~ normal(mu, 1); }";

  /** The density of (3, 4) under a normal with means 1, variances 5 and covariance 4. */
  private static final double EVIDENCE = -Math.log(2 * Math.PI * 3) - 17 / 18.0;

  @ParameterizedTest
  @ValueSource(strings = {"smc", "halves", "tempering"})
  void drawsDependNeitherOnThreadsNorOnAStop(String algorithm) {
    Object[] flags = {"--plugins", plugins, "--algorithm", algorithm, "--overwrite"};
    work.sample(MEAN, Workspace.join(flags, "--threads", 1)).succeeded();
    double[] alone = FitDraws.read(work.fit()).column("mu");
    assertEquals(29 / 9.0, work.mean("mu"), 0.1);
    work.sample(MEAN, Workspace.join(flags, "--threads", 3, "--draws", 300)).succeeded();
    PluginRun.of("resume", work.fit(), "--draws", 1000, "--plugins", plugins).succeeded();
    assertArrayEquals(alone, FitDraws.read(work.fit()).column("mu"));
    if (!algorithm.equals("halves")) {
      assertEquals(EVIDENCE, figures().get("log_evidence").number(), 0.1);
    }
  }

  @Test
  void anySamplerExploresForTempering() {
    work.sample(
            MEAN,
            "--plugins",
            plugins,
            "--algorithm",
            "tempering",
            "--explorer",
            "walk",
            "--reach",
            1.5,
            "--reference",
            "fitted")
        .succeeded();
    assertEquals(2 / 3.0, work.sd("mu"), 0.06);
    assertEquals(EVIDENCE, figures().get("log_evidence").number(), 0.1);
  }

  @Test
  void aStageOpensAFitAndAConditionReadsAnAlgorithmsFigure() {
    work.write("model.stan", MEAN);
    Path pipeline =
        work.write(
            "p.yaml",
            """
            defaults: {seed: 1}
            stages:
              fit: {algorithm: smc, model: model.stan, check: log_evidence > -5}
              best: {stage: highest, needs: fit}
            """);
    PluginRun.of("run", pipeline, "--output", work.fit(), "--plugins", plugins).succeeded();
    Document best = Document.read(work.fit().resolve("best/run.json")).get("diagnostics");
    assertEquals(-Math.log(2 * Math.PI) - 0.25, best.get("log_likelihood").number(), 1e-3);
  }

  @Test
  void aReplacedEnsembleEndsOnTheVersionThatItBeganWith() throws Exception {
    Path own = Files.createDirectory(folder.resolve("plugins"));
    OutsideJar jar = OutsideJar.project(Path.of("../examples/plugin-smc"), folder);
    jar.write(own.resolve("smc.jar"));
    work.write("model.stan", MEAN);
    try (Served served = new Served(folder, "--plugins", own)) {
      served.send(1, "sample model.stan --algorithm smc --moves 400 --output slow --seed 1");
      while (!Files.exists(folder.resolve("slow/chain-1.csv"))) {
        Thread.sleep(5);
      }
      jar.header("Bundle-Version", "2.0.0").write(own.resolve("smc.jar"));
      served.send(2, "sample model.stan --algorithm smc --output quick --seed 1");
      assertEquals(0, served.next().get("exit").number() + served.next().get("exit").number());
    }
    for (String fit : List.of("slow", "quick")) {
      Document used =
          Document.read(folder.resolve(fit + "/run.json")).get("plugins").items().getFirst();
      assertEquals(fit.equals("slow") ? "1.0.0" : "2.0.0", used.get("version").text());
    }
  }

  @Test
  void anEmbeddingProgramGetsTheDensityAndEachChain() {
    try (Host host = Host.open()) {
      LoadedModel model = host.load(work.write("model.stan", MEAN).toString());
      double[] gradient = new double[model.dimension()];
      try (Evaluator density = model.open()) {
        density.logDensityGradient(new double[] {1}, gradient);
      }
      assertEquals(5, gradient[0], 1e-12);
      Fit fit = model.fit("nuts", Options.none().with("seed", 1));
      assertEquals(1000, fit.drawsByChain("mu")[3].length);
      assertEquals(1, fit.rHat("mu"), 0.01);
      assertTrue(fit.essBulk("mu") > 1000 && fit.figures().get("divergences") == 0);
      Fit still =
          model
              .startingAt(new double[] {7}, new double[] {8})
              .fit(
                  "nuts",
                  Options.none().with("warmup", 0).with("step-size", 1e-9).with("max-depth", 1));
      assertEquals(8, still.drawsByChain("mu")[1][0], 1e-6);
    }
  }
}
