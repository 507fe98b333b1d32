package org.alea.criticism.compare;

import static org.alea.host.Bench.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.criticism.assessment.Assessment;
import org.alea.formats.Json;
import org.alea.host.Fits;
import org.alea.host.run.Session;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Leave-one-out cross-validation of simulated draws. */
class ComparisonTest {
  private Fits work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Fits(folder);
  }

  /** Autoregressive chains from the Lehmer generator, which any language can repeat exactly. */
  private Path simulated(String name, double... y) throws IOException {
    Files.createDirectory(work.path(name));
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
    return work.path(name);
  }

  private Assessment compare(Path... fits) {
    try (Session session = work.bench.session()) {
      return new Compare().assess(List.of(fits), Options.none(), session);
    }
  }

  @Test
  void leaveOneOutAgreesWithArviz() throws IOException {
    Path fit = simulated("a", -1, 0, 0.2, 0.7, 2, 9);
    Path better = simulated("b", -1, 0.5, 0.2, 0.1, 1, 3);
    String json = Json.line(compare(fit, better).tree());
    Document found =
        Document.of("json", Json.readObject("json", json)).get("fits").items().getLast();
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
    Assessment comparison = compare(simulated("far", 0, 1, 30), simulated("near", 0, 1, 0));
    String csv = comparison.csv();
    assertTrue(csv.indexOf("near") < csv.indexOf("far"), csv);
    String warnings = comparison.warnings().toString();
    assertTrue(warnings.contains("Pareto k") && warnings.contains("log_lik.3"), warnings);
  }

  @Test
  void fitsOfDifferentDataAreNotCompared() throws IOException {
    Path[] fits = {simulated("a", 0, 1), simulated("b", 0, 1, 2)};
    assertFails(InputException.class, () -> compare(fits), "2", "3");
  }
}
