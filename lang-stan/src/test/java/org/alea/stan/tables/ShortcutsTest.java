package org.alea.stan.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Special functions in a table against their careful scalar code, which is held to high-precision
 * values elsewhere. The arguments span both sides of every switch between the two.
 */
class ShortcutsTest {
  private static final int ROWS = 2000;

  /** The derivative by w[n] is the value in row n. */
  private static final String PROGRAM =
      """
      transformed data { array[%1$d] int k; for (n in 1:%1$d) k[n] = n %% 23; }
      parameters { vector[%1$d] w; vector[%1$d] a; vector[%1$d] b; }
      model { for (n in 1:%1$d) target += w[n] * (%2$s); }
      """;

  private static double[] gradient(String call, CompileSettings settings, double[] position) {
    String program = PROGRAM.formatted(ROWS, call.replaceAll("\\b([abk])\\b", "$1[n]"));
    double[] gradient = new double[position.length];
    try (Evaluator evaluator = Stan.load(program, Data.empty(), settings).open(true)) {
      double value = evaluator.logDensityGradient(position, gradient);
      assertTrue(Double.isFinite(value), () -> evaluator.rejection(position));
    }
    return gradient;
  }

  /** The last cell is the size below which an error counts as absolute. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Phi(a); 60; 0",
        "Phi(-a); 36; 0",
        "std_normal_lcdf(a); 36; 0",
        "std_normal_lccdf(a); 1e6; 0",
        "ordered_probit_lpmf(1 + k % 3 | a - 3, [-1, b]'); 30; 1",
        "ordered_probit_lpmf(2 | a, [0, b]'); 30; 1",
        "expm1(a); 600; 0",
        "expm1(-a); 600; 0",
        "yule_simon_lcdf(k + 1 | a); 10; 0",
        "log1m_exp(-a); 600; 0",
        "exponential_lcdf(a | 1); 600; 0",
        "log_diff_exp(a, -b); 600; 1",
        "inv_cloglog(log(a)); 30; 0",
        "tanh(a); 1e4; 0",
        "tanh(-a); 1e4; 0",
        "pow(a, b); 25; 0",
        "pow(a, -b); 25; 0",
        "lbeta(a, b); 1e6; 1",
        "log_rising_factorial(a, b); 1e6; 1",
        "beta_lpdf(0.3 | a, b); 1e4; 1",
        "beta_binomial_lpmf(k | 22, a, b); 1e6; 1",
        "neg_binomial_2_lpmf(k | a, b); 1e6; 1"
      })
  void aTableKeepsTheDigitsOfScalarCode(String call, double largest, double floor) {
    Random random = new Random(1);
    double[] position = new double[3 * ROWS];
    for (int i = 0; i < position.length; i++) {
      position[i] = i < ROWS ? 1 : Math.exp(random.nextDouble(-12, Math.log(largest)));
    }
    double[] careful = gradient(call, Stan.settings().withGradient("tape"), position);
    double[] found = gradient(call, Stan.settings().withSimd(CompileSettings.Simd.OFF), position);
    for (int i = 0; i < position.length; i++) {
      double size = Math.abs(careful[i]) + floor / position[i];
      String where =
          "a = %s, b = %s".formatted(position[ROWS + i % ROWS], position[2 * ROWS + i % ROWS]);
      assertEquals(careful[i], found[i], (floor == 0 ? 2e-13 : 2e-12) * size, where);
    }
    assertArrayEquals(
        found, gradient(call, Stan.settings().withSimd(CompileSettings.Simd.ON), position));
  }
}
