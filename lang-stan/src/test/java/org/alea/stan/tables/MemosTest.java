package org.alea.stan.tables;

import static org.alea.stan.tables.RepeatedRowsTest.assertClose;
import static org.alea.stan.tables.RepeatedRowsTest.evaluate;

import java.util.Map;
import java.util.Random;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows that all differ, with a costly part that many of them share. */
class MemosTest {
  private static final int ROWS = 600;
  private static final String PROGRAM =
      """
      data { int N; vector[N] x; array[N] int k; array[N] int g; }
      parameters { real m; real<lower=0> s; vector<lower=0>[4] a; }
      model { for (n in 1:N) target += %s; }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "neg_binomial_2_log_lpmf(k[n] | m * x[n], s)",
        "neg_binomial_2_lpmf(k[n] | exp(m * x[n]), a[g[n]])",
        "student_t_lpdf(x[n] | a[g[n]], m * x[n], s)",
        "lgamma(k[n] + s) * exp(m * x[n]) + tan(a[g[n]] / 9) * log(s + x[n])",
        "exp(m * x[n]) * (lgamma(k[n] + s) > 1) + sin(x[n] * lgamma(k[n] + s))",
        "s * x[n] > 1000 ? tgamma(-k[n] * s / s) : exp(m * x[n]) * erf(k[n] * m)",
        "k[n] > 0 ? lgamma(k[n] * s) * exp(m * x[n]) : m"
      })
  void densityAndGradientAreTheTapes(String term) {
    Random random = new Random(1);
    Data data =
        Data.of(
            "simulated",
            Map.of(
                "N", DataValue.of(ROWS),
                "x", DataValue.of(random.doubles(ROWS).toArray()),
                "k", DataValue.of(random.ints(ROWS, 0, 9).toArray()),
                "g", DataValue.of(random.ints(ROWS, 1, 5).toArray())));
    Program program = Stan.check(PROGRAM.formatted(term));
    Model tape = program.load(data, Stan.settings().withGradient("tape"));
    double[] position = random.doubles(tape.dimension(), -1, 1).toArray();
    assertClose(
        evaluate(tape, position), evaluate(program.load(data, Stan.settings()), position), term);
  }
}
