package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code compare} and {@code predict}. */
class CriticismTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  /** Autoregressive chains from the Lehmer generator, which any language can repeat exactly. */
  private Path simulated(String name, double... y) throws IOException {
    Files.createDirectory(work.folder().resolve(name));
    long state = 12345;
    for (int chain = 1; chain <= 4; chain++) {
      StringBuilder csv = new StringBuilder("lp__,theta");
      IntStream.rangeClosed(1, y.length).forEach(n -> csv.append(",log_lik.").append(n));
      double theta = 0;
      for (int i = 0; i < 500; i++) {
        state = state * 48271 % 2147483647;
        theta = 0.5 * theta + (state / 2147483647.0 - 0.5);
        csv.append("\n0,").append(theta);
        for (double observed : y) {
          csv.append(',').append(-Math.pow(observed - theta, 2) / 2);
        }
      }
      work.write(name + "/output_" + chain + ".csv", csv + "\n");
    }
    return work.folder().resolve(name);
  }

  @Test
  void leaveOneOutAgreesWithArviz() throws IOException {
    Path fit = simulated("a", -1, 0, 0.2, 0.7, 2, 9);
    Path better = simulated("b", -1, 0.5, 0.2, 0.1, 1, 3);
    PluginRun run = PluginRun.of("compare", fit, better, "--json").succeeded();
    Document found = Workspace.json(run.out()).get("fits").items().getLast();
    // arviz.loo and arviz.compare of ArviZ 1.3.0 on the same draws.
    assertEquals(-40.69600006825022, found.get("elpd_diff").number(), 1e-8);
    assertEquals(35.221266482763006, found.get("se_diff").number(), 1e-8);
    assertEquals(-47.28250918869528, found.get("elpd_loo").number(), 1e-8);
    assertEquals(43.314797041145965, found.get("se").number(), 1e-8);
    assertEquals(7.114857894859609, found.get("p_loo").number(), 1e-8);
    assertArrayEquals(
        new double[] {
          -0.135767056357,
          -0.168568737439,
          -0.180804003836,
          -0.184032494008,
          -0.095309361083,
          0.635640322180
        },
        found.get("pareto_k").numbers(),
        1e-8);
  }

  @Test
  void theBetterFitComesFirstAndAnOutlierIsNamed() throws IOException {
    PluginRun run =
        PluginRun.of("compare", simulated("far", 0, 1, 30), simulated("near", 0, 1, 0), "--csv");
    assertTrue(run.succeeded().out().indexOf("near") < run.out().indexOf("far"), run.out());
    assertTrue(run.err().contains("Pareto k") && run.err().contains("log_lik.3"), run.err());
  }

  @Test
  void fitsOfDifferentDataAreNotCompared() throws IOException {
    PluginRun run = PluginRun.of("compare", simulated("a", 0, 1), simulated("b", 0, 1, 2));
    assertRefused(run, 2, "2", "3");
  }

  @Test
  void predictionsUseTheFitsDrawsAndItsLabels() {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] y; }
        parameters { vector[J] a; }
        model { y ~ normal(a[site], 1); }
        generated quantities { vector[N] twice = 2 * a[site]; }
        """;
    work.sample(program, "--data", work.write("old.csv", "site,y\nA,1\nB,50\n")).succeeded();
    Path output = work.folder().resolve("new");
    Object[] predict = {"predict", work.fit(), "--output", output, "--overwrite", "--data"};
    PluginRun.of(Workspace.join(predict, work.write("new.csv", "site\nB\n"))).succeeded();
    assertArrayEquals(
        Arrays.stream(FitDraws.read(work.fit()).column("a.2")).map(a -> 2 * a).toArray(),
        FitDraws.read(output).column("twice.1"));
    PluginRun unseen = PluginRun.of(Workspace.join(predict, work.write("new.csv", "site\nC\n")));
    assertRefused(unseen, 2, "'C' is not among the labels");
  }
}
