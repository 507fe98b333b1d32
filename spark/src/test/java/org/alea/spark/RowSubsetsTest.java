package org.alea.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import org.alea.api.CompileSettings;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.stan.StanLanguage;
import org.junit.jupiter.api.Test;

/** Sums of subsets, against closed forms. */
class RowSubsetsTest {
  private static RowSubsets subsets(String model) {
    Registry registry = Registry.of(ServiceLoader.load(Plugin.class));
    String text = "data { int N; vector[N] y; } parameters { real m; } model { " + model + " }";
    Program program = new StanLanguage().check(Source.of("m.stan", text), registry);
    RowLayout layout = new RowLayout("N", List.of(new RowLayout.Input("y", List.of("y"), false)));
    return new RowSubsets(
        rows -> program.load(layout.data(rows), CompileSettings.of(registry)),
        List.of(new double[] {1}, new double[] {2}, new double[] {4}));
  }

  private static final DistributedRows.Groups BILLIONS =
      new DistributedRows.Groups(
          List.of(new double[] {1}, new double[] {3}), new long[] {7_000_000_001L, 123_456_789});

  @Test
  void countsOfBillionsWeighTheirRowsAndThePriorCountsOnce() {
    var parts = subsets("m ~ normal(5, 0.1); y ~ normal(m, 1);").weighted(BILLIONS);
    double[] gradient = new double[1];
    new WeightedSum(parts, 1, true).logDensityGradient(new double[] {0.5}, gradient);
    assertEquals(450 + 7_000_000_001L * 0.5 + 123_456_789 * 2.5, gradient[0], 0.01);
  }

  @Test
  void aRejectedPointStaysRejectedUnderANegativeWeight() {
    var parts = subsets("if (m < 0) reject(\"below\"); y ~ normal(m, 1);").weighted(BILLIONS);
    Evaluator sum = new WeightedSum(parts, 1, true);
    assertEquals(Double.NEGATIVE_INFINITY, sum.logDensity(new double[] {-1}));
    assertTrue(sum.rejection(new double[] {-1}).contains("below"));
  }

  @Test
  void aDensityThatDoesNotAddUpIsCaughtByItsNumbers() {
    RowSubsets subsets = subsets("m ~ normal(mean(y), 1);");
    String message =
        assertThrows(InputException.class, () -> subsets.requireAdditive(new Random(1)))
            .getMessage();
    assertTrue(message.contains("gradient by m is not a sum"), message);
  }
}
