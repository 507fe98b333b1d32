package org.alea.diagnostics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.alea.diagnostics.ColumnSummary.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class SummarizerTest {
  private static final Summarizer SHARED = new Summarizer();

  @ParameterizedTest
  @CsvFileSource(resources = "arviz.csv")
  void agreesWithArviz(ArgumentsAccessor row) {
    DoubleUnaryOperator shape =
        switch (row.getString(4)) {
          case "rounded" -> x -> Math.floor(3 * x);
          case "binary" -> x -> x > 0.3 ? 1 : 0;
          case "heavy" -> x -> 1 / x;
          default -> x -> x;
        };
    double[][] chains =
        SimulatedChains.of(
            row.getInteger(0), row.getInteger(1), row.getDouble(2), row.getDouble(3), shape);
    ColumnSummary s = SHARED.summarize("x", chains);
    double[] found = {
      s.mean(), s.mcse(), s.sd(), s.q5(), s.median(), s.q95(), s.essBulk(), s.essTail(), s.rHat()
    };
    for (int i = 0; i < found.length; i++) {
      // The reciprocal has no mean, MCSE or sd, though ArviZ prints them.
      boolean absent = i < 3 && row.getString(4).equals("heavy");
      double recorded = row.getDouble(5 + i);
      assertEquals(
          absent ? Double.NaN : recorded, found[i], 1e-9 * Math.abs(recorded), "figure " + i);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-250, 1e250})
  void figuresFollowTheUnitOfMeasurement(double unit) {
    ColumnSummary plain = SHARED.summarize("x", SimulatedChains.of(2, 200, 0.5, 0));
    ColumnSummary scaled = SHARED.summarize("x", SimulatedChains.of(2, 200, 0.5, 0, x -> unit * x));
    assertEquals(plain.sd(), scaled.sd() / unit, 1e-12);
    assertEquals(plain.mcse(), scaled.mcse() / unit, 1e-12);
  }

  @Test
  void constantColumnHasMomentsButNoEss() {
    ColumnSummary summary = SHARED.summarize("x", SimulatedChains.of(2, 50, 0, 0, x -> 0.1));
    assertEquals(Kind.CONSTANT, summary.kind());
    assertEquals(0.1, summary.mean());
    assertEquals(0, summary.sd());
    assertEquals(Double.NaN, summary.essBulk());
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY})
  void oneBadDrawLeavesNoEss(double bad) {
    double[][] chains = SimulatedChains.of(2, 50, 0, 0);
    chains[1][7] = bad;
    ColumnSummary summary = SHARED.summarize("x", chains);
    assertEquals(Kind.NOT_FINITE, summary.kind());
    assertEquals(bad, summary.mean());
    assertEquals(Double.NaN, summary.essBulk());
  }

  @Test
  void chainsStuckApartHaveAHugeRHat() {
    assertTrue(SHARED.summarize("x", new double[][] {{1, 1, 1, 1}, {2, 2, 2, 2}}).rHat() > 1e6);
  }

  @Test
  void chainsAreCutToTheShortest() {
    ColumnSummary summary = SHARED.summarize("x", new double[][] {{1}, {3, 100}});
    assertEquals(Kind.TOO_SHORT, summary.kind());
    assertEquals(2, summary.mean());
    assertEquals(Kind.TOO_SHORT, SHARED.summarize("x", new double[][] {{}, {3}}).kind());
  }

  @Test
  void sortsNumbersOfEveryMagnitudeAndTies() {
    SplittableRandom random = new SplittableRandom(1);
    double[] values = new double[5000];
    Arrays.setAll(
        values,
        i -> random.nextInt(-3, 4) * (i % 2 == 0 ? 1 : Math.exp(random.nextDouble(-700, 700))));
    double[] found =
        Arrays.stream(new IndexSort(values.length).ascending(values))
            .mapToDouble(i -> values[i])
            .toArray();
    Arrays.sort(values);
    assertArrayEquals(values, found);
  }
}
