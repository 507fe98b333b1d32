package org.alea.stan.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.alea.ad.passes.Passes;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.api.TermTable;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No pass changes a result. {@code -Dalea.programs=N} tries more models. */
class RepeatedRowsTest {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("alea.programs", 42));
  }

  /** The gradient, and then the log density. */
  static double[] evaluate(Model model, double[] position) {
    double[] result = new double[position.length + 1];
    try (Evaluator evaluator = model.open(true)) {
      double logDensity = evaluator.logDensityGradient(position, result);
      assertTrue(Double.isFinite(logDensity), () -> evaluator.rejection(position));
      assertEquals(logDensity, evaluator.logDensity(position), 1e-10 * Math.abs(logDensity));
      result[position.length] = logDensity;
    }
    return result;
  }

  static void assertClose(double[] expected, double[] found, String message) {
    double size = Arrays.stream(expected).map(Math::abs).max().orElseThrow();
    assertArrayEquals(expected, found, 1e-11 * (1 + size), message);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void densityGradientAndOutputsAreTheTapesWithThePassesOnAndOff(long seed) {
    RepeatedRows generated = new RepeatedRows(seed);
    Program program = Stan.check(generated.text());
    Model tape = program.load(generated.data(), Stan.settings().withGradient("tape"));
    double[] position = new Random(seed).doubles(tape.dimension(), -1, 1).toArray();
    double[] expected = evaluate(tape, position);
    String another = Passes.names().get((int) (seed % Passes.names().size()));
    for (Set<String> off : List.of(Set.<String>of(), Set.of("aggregate"), Set.of(another))) {
      Model model = program.load(generated.data(), Stan.settings().withDisabledPasses(off));
      String message = "without " + off + ":\n" + generated.text();
      assertClose(expected, evaluate(model, position), message);
      if (off.isEmpty()) {
        assertClose(Stan.outputs(tape, position), Stan.outputs(model, position), message);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void twoHalvesOfTheRowsAverageToTheWhole(long seed) {
    RepeatedRows generated = new RepeatedRows(seed);
    Model model = Stan.load(generated.text(), generated.data(), Stan.settings());
    double[] position = new Random(seed).doubles(model.dimension(), -1, 1).toArray();
    TermTable table = model.capability(TermTable.class).orElseThrow();
    assertEquals(generated.data().require("y").size(), table.rows(), generated.text());
    double[] mean = new double[position.length + 1];
    double[] gradient = new double[position.length];
    try (TermTable.BatchEvaluator batches = table.open(true)) {
      for (int parity : new int[] {0, 1}) {
        int[] rows = IntStream.range(0, table.rows()).filter(row -> row % 2 == parity).toArray();
        mean[position.length] +=
            batches.logDensityGradient(position, rows, rows.length, 2, gradient) / 2;
        for (int i = 0; i < gradient.length; i++) {
          mean[i] += gradient[i] / 2;
        }
      }
    }
    assertClose(evaluate(model, position), mean, generated.text());
  }
}
