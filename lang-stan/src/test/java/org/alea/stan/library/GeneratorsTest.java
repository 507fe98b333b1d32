package org.alea.stan.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.Distribution;
import org.alea.api.Evaluator;
import org.alea.api.RandomStreams;
import org.alea.distributions.Law;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each generator's draws against a CDF, by the Kolmogorov-Smirnov distance. */
class GeneratorsTest {
  private static final int DRAWS = 4000;

  /** A right generator exceeds this distance once in 150,000 seeds. */
  private static final double LIMIT = 2.5 / Math.sqrt(DRAWS);

  private static final String CONSTANTS =
      """
      vector[3] mu = [1, -2, 0.5]';
      vector[3] w = [0.3, -1, 2]';
      vector[3] shares = [0.2, 0.5, 0.3]';
      matrix[3, 3] S = [[2, 0.6, -0.4], [0.6, 1, 0.3], [-0.4, 0.3, 1.5]];
      matrix[3, 3] L = cholesky_decompose(S);
      real spread = quad_form(S, w);
      matrix[2, 2] moves = [[0.9, 0.1], [0.3, 0.7]];
      matrix[2, 2] evidence = log([[0.2, 0.5], [0.6, 0.1]]);
      """;

  @ParameterizedTest
  @MethodSource("org.alea.distributions.Law#all")
  void drawsFollowTheCdf(Law law) {
    String program =
        "transformed data { %s } generated quantities { real y = %s; }"
            .formatted(CONSTANTS, law.expression());
    double[] draws = new double[DRAWS];
    RandomGenerator random = new RandomStreams(1, 0).stream(0, law.expression());
    try (Evaluator evaluator = Stan.load(program).open(true)) {
      double[] draw = new double[1];
      for (int i = 0; i < DRAWS; i++) {
        assertTrue(evaluator.outputs(new double[0], random, draw));
        draws[i] = draw[0];
      }
    }
    Arrays.sort(draws);
    Distribution expected =
        Distribution.of(Stan.settings().registry(), law.name(), law.parameters());
    for (int i = 0; i < DRAWS; i += DRAWS / 100) {
      double y = draws[i];
      long upTo = Arrays.stream(draws).filter(draw -> draw <= y).count();
      assertEquals(expected.cdf(y), (double) upTo / DRAWS, LIMIT, "at " + y);
      // Just below a draw, which shows a value that a discrete generator never gives.
      long below = Arrays.stream(draws).filter(draw -> draw < y).count();
      assertEquals(expected.cdf(Math.nextDown(y)), (double) below / DRAWS, LIMIT, "below " + y);
    }
  }
}
