package org.alea.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmoothedWeightsTest {
  /** Ratios with a Pareto tail of this shape, from the multiples of the golden ratio. */
  private static double[] logRatios(int n, double shape) {
    double[] logRatios = new double[n];
    Arrays.setAll(logRatios, i -> -shape * Math.log((i + 1) * 0.6180339887498949 % 1));
    return logRatios;
  }

  /** The expected values are those of arviz-stats 1.3.2. */
  @ParameterizedTest
  @CsvSource({
    "1000, 0.8, 1, 0.7245836701727304, -7.8919027991522945, -2.5023303585015095, 85.46216986133727",
    "100, 0.3, 1, 0.3993124370038978, -4.810748091514217, -3.367112616335589, 85.95896815165354",
    "2000, 1.3, 0.4, 1.2368372346787757, -10.72594224169538, -0.8947546267025897, 5.400916256258512"
  })
  void agreesWithArviz(
      int n, double shape, double efficiency, double k, double first, double largest, double ess) {
    SmoothedWeights weights = SmoothedWeights.of(logRatios(n, shape), efficiency);
    assertEquals(k, weights.paretoK(), 1e-10);
    assertEquals(first, weights.logWeights()[0], 1e-10);
    assertEquals(largest, Arrays.stream(weights.logWeights()).max().orElseThrow(), 1e-10);
    assertEquals(ess, weights.effectiveSampleSize(), 1e-8);
  }

  @Test
  void equalRatiosHaveNoTail() {
    SmoothedWeights weights = SmoothedWeights.of(new double[100], 1);
    assertEquals(Double.NaN, weights.paretoK());
    assertEquals(100, weights.effectiveSampleSize(), 1e-10);
  }

  @Test
  void oneOverwhelmingRatioIsHopeless() {
    double[] logRatios = logRatios(100, 1);
    logRatios[7] = 2000;
    logRatios[8] = Double.NEGATIVE_INFINITY;
    SmoothedWeights weights = SmoothedWeights.of(logRatios, 1);
    assertEquals(Double.POSITIVE_INFINITY, weights.paretoK());
    assertEquals(0, weights.logWeights()[7]);
  }
}
