package org.alea.stan.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops that the column kernels take over, against the program as it is written. */
class ColumnFormsTest {
  private static final String PROGRAM =
      """
      functions {
        real stopping(int y, real mu, vector cuts) {
          real sum = 0;
          int k = 1;
          while (k <= min(y, 3)) {
            sum += k < y ? log1m_inv_logit(cuts[k] - mu) : log_inv_logit(cuts[k] - mu);
            k += 1;
          }
          return sum;
        }
      }
      transformed data {
        int N = 1500;
        array[N] int g;
        array[N] int y;
        vector[N] x;
        for (n in 1:N) { g[n] = 1 + n * n %% 149; y[n] = 1 + n * 7 %% 11 %% 4; x[n] = sin(n); }
      }
      parameters { vector[3] cuts; real b; vector[150] a; matrix[200, 120] Z; matrix[120, 130] W; }
      model { %s }
      """;

  private static double[] gradient(String statement, CompileSettings settings) {
    Model model = Stan.load(PROGRAM.formatted(statement), Data.empty(), settings);
    double[] position = new Random(1).doubles(model.dimension(), -1, 1).toArray();
    double[] result = new double[position.length + 1];
    double[] gradient = new double[position.length];
    try (Evaluator evaluator = model.open(true)) {
      evaluator.logDensityGradient(new double[position.length], gradient);
      result[0] = evaluator.logDensityGradient(position, gradient);
      assertEquals(result[0], evaluator.logDensity(position), 1e-9 * Math.abs(result[0]));
    }
    System.arraycopy(gradient, 0, result, 1, gradient.length);
    return result;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (n in 1:N) target += stopping(y[n], b * x[n], cuts);",
        "for (n in 1:N) target += log_sum_exp(cumulative_sum(cuts[1:min(y[n], 3)] * x[n]));",
        "x ~ student_t(3, a[g] + cuts[1 + 0 * y[1]], 1);",
        "vector[150] s = sqrt(exp(a) * square(b) + 1); for (j in 2:150) s[j] *= tanh(s[j - 1]);"
            + " target += s;",
        "vector[150] s = a; for (j in 1:150) s[j] = log1p_exp(s[j] * b); target +="
            + " cumulative_sum(s);",
        "vector[150] s; for (j in 1:150) s[j] = a[j] > 0 ? sqrt(a[j]) : 0; target +="
            + " cumulative_sum(s);",
        "vector[150] s = a; for (j in 2:150) s[j] += dot_product(s[1:j - 1], tail(x, j - 1)) / 99;"
            + " target += s;",
        "to_vector(Z * W) ~ logistic(b, 1);"
      })
  void theKernelsGiveTheWrittenResultOnAnyThreads(String statement) {
    double[] written = gradient(statement, Stan.settings().withGradient("tape"));
    double[] found = gradient(statement, Stan.settings().withSimd(CompileSettings.Simd.OFF));
    for (int i = 0; i < found.length; i++) {
      assertEquals(written[i], found[i], 1e-10 * (1 + Math.abs(written[i])));
    }
    assertArrayEquals(found, gradient(statement, Stan.settings().withSharedThreads(3)));
    if (!statement.contains("Z * W")) {
      assertArrayEquals(
          found, gradient(statement, Stan.settings().withSimd(CompileSettings.Simd.ON)));
    }
  }

  @Test
  void rowsOfALoopThatTheDataEndsAreGrouped() {
    Model model = Stan.load(PROGRAM.formatted("for (n in 1:N) target += stopping(y[n], b, cuts);"));
    assertEquals(
        4, model.capability(Explanation.class).orElseThrow().terms().getLast().evaluated());
  }
}
