package org.alea.stan.programs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Program;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The lowering shares and delays values that Stan copies. Generated programs show that none of this
 * can be seen. {@code -Dalea.programs=N} runs more of them.
 */
class RandomProgramsTest {
  private static final double STEP = 1e-7;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("alea.programs", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bothEnginesAgreeWithAnInterpreterThatCopiesEverything(long seed) {
    RandomProgram generated = new RandomProgram(seed);
    Program program = Stan.check(generated.text());
    for (String engine : List.of("tape", "compiled")) {
      Random random = new Random(seed);
      try (Evaluator evaluator =
          program.load(Data.empty(), Stan.settings().withGradient(engine)).open(true)) {
        for (int i = 0; i < 3; i++) {
          double[] position = random.doubles(RandomProgram.DIMENSION, -1, 1).toArray();
          assertAgreement(generated, evaluator, position, engine + ":\n" + generated.text());
        }
      }
    }
  }

  private static void assertAgreement(
      RandomProgram generated, Evaluator evaluator, double[] position, String description) {
    double[] gradient = new double[position.length];
    double found = evaluator.logDensityGradient(position, gradient);
    assertEquals(generated.logDensity(position), found, 1e-8, description);
    for (int i = 0; i < position.length; i++) {
      double[] above = position.clone();
      double[] below = position.clone();
      above[i] += STEP;
      below[i] -= STEP;
      double slope = (generated.logDensity(above) - generated.logDensity(below)) / (2 * STEP);
      assertEquals(slope, gradient[i], 1e-4 * (1 + Math.abs(slope)), description);
    }
  }
}
