package org.alea.expect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import org.alea.api.Distribution;
import org.alea.api.Expectation;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in expectations, as a Java program uses them. */
class ExpectationTest {
  private static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));
  private static final int SEEDS = 30;

  /** The root mean square of the errors, and of the stated standard errors. */
  private static double[] errors(String name) {
    List<Distribution> cube = Collections.nCopies(5, Distribution.of(REGISTRY, "uniform", 0, 1));
    double exact = Math.pow(2 * (Math.sqrt(Math.E) - 1), 5);
    double found = 0;
    double stated = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Expectation.Estimate estimate =
          REGISTRY
              .require(Expectation.class, name)
              .estimate(
                  x -> Math.exp(Arrays.stream(x).sum() / 2),
                  cube,
                  4096,
                  Options.none(),
                  new SplittableRandom(seed));
      found += Math.pow(estimate.value() - exact, 2) / SEEDS;
      stated += Math.pow(estimate.standardError(), 2) / SEEDS;
    }
    return new double[] {Math.sqrt(found), Math.sqrt(stated)};
  }

  @Test
  void sobolPointsBeatMonteCarloTenfoldOnASmoothIntegral() {
    assertTrue(10 * errors("sobol")[0] < errors("mc")[0]);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mc", "sobol"})
  void theStandardErrorIsTheSizeOfTheError(String name) {
    double[] errors = errors(name);
    assertEquals(0, Math.log(errors[0] / errors[1]), 0.5);
  }

  @Test
  void sobolPointsStayUniformPastTheTable() {
    List<Distribution> wide = Collections.nCopies(1200, Distribution.of(REGISTRY, "normal", 1, 2));
    Expectation.Estimate estimate =
        REGISTRY
            .require(Expectation.class, "sobol")
            .estimate(x -> x[1100] * x[1199], wide, 2048, Options.none(), new SplittableRandom(1));
    assertEquals(1, estimate.value(), 0.4);
  }
}
