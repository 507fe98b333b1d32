package org.alea.nuts.metric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.alea.api.InverseMetric;
import org.junit.jupiter.api.Test;

class MetricTest {
  /** Scales 1 to 5, and a variance of 26 along (0.6, 0, 0, 0, 0.8). */
  private static final InverseMetric LOW_RANK =
      InverseMetric.ofLowRank(
          new double[] {1, 2, 3, 4, 5}, new double[] {26}, new double[] {0.6, 0, 0, 0, 0.8});

  @Test
  void everyFormMultipliesByTheSameMatrix() {
    Metric lowRank = new LowRankMetric(LOW_RANK);
    Metric[] forms = {lowRank, DenseMetric.ofFactor(lowRank, 5), Metric.of(Forms.dense(LOW_RANK))};
    for (Metric form : forms) {
      double[] force = new double[5];
      double[] product = new double[5];
      form.force(new double[] {1, 1, 0, 0, 0}, force);
      form.drift(1, force, product);
      assertArrayEquals(new double[] {10, 4, 0, 0, 60}, product, 1e-12);
    }
  }
}
