package org.alea.spark.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.stan.StanLanguage;
import org.alea.stan.model.StanProgram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which programs may have their rows split, and the line that is named where one may not. */
class SeparationTest {
  private static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));
  private static final String PROGRAM =
      """
      functions {
        real own_lpdf(vector y, real m) { real s = 0; for (n in 1:size(y)) s -= square(y[n] - m); return s; }
        real part(array[] int k, int from, int to, vector y, real m) { return poisson_log_lpmf(k | m * y[from:to]); }
        vector lagged(vector y) { return append_row(0, y[2:]); }
      }
      data { int N; int J; vector[N] y; matrix[N, 2] X; array[N] int<lower=1, upper=J> g; }
      transformed data { %s }
      parameters { real m; vector[2] b; vector[J] a; }
      transformed parameters { vector[N] fitted = X * b; real twice = 2 * m; }
      model { %s }
      generated quantities { %s }
      """;

  private static Separation of(String transformedData, String model, String generated) {
    Source source = Source.of("m.stan", PROGRAM.formatted(transformedData, model, generated));
    return Separation.of(
        (StanProgram) new StanLanguage().check(source, REGISTRY), "N", Set.of("y", "X", "g"));
  }

  private static void assertRefused(int line, String transformedData, String model) {
    String message =
        assertThrows(InputException.class, () -> of(transformedData, model, "")).getMessage();
    assertTrue(message.startsWith("m.stan:" + line + ":"), message);
    assertTrue(message.contains("can't be split"), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "y ~ normal(fitted + a[g], exp(m)); a ~ std_normal();",
        "y ~ normal_id_glm(X, a[g], b, 1);",
        "target += -0.5 * dot_self(y - m) / exp(m) - N * m;",
        "target += sum(log1p_exp(y .* X[:, 1] * m));",
        "y ~ own(m);",
        "target += reduce_sum(part, g, 1, y, m);",
        "g ~ categorical_logit(a);",
        "vector[N] mu; for (n in 1:N) mu[n] = X[n] * b; mu += m; y ~ normal(mu, 1) T[0, ];",
        "real t; for (n in 1:N) { t = a[g[n]]; t += m; if (y[n] > 0) y[n] ~ normal(t, 1); }",
        "vector[2] p; for (v in y) { for (k in 1:2) p[k] = b[k] * v; target += log_sum_exp(p); }",
        "vector[N] mu = rep_vector(m, N); target += normal_lpdf(z | mu + col(X, 1), 1);"
      })
  void aSumOverRowsIsAccepted(String model) {
    Separation found = of("vector[N] z = log(abs(y)); real c = normal_rng(0, 1);", model, "");
    assertEquals(Set.of("N", "y", "X", "g", "z", "fitted"), found.rowVariables());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "real centre = mean(y);",
        "vector[N] z = y / sd(y);",
        "real total = sum(y);",
        "real total = 0; for (n in 1:N) total += y[n];",
        "array[J] int count = zeros_int_array(J); for (n in 1:N) count[g[n]] += 1;",
        "vector[N] z = cumulative_sum(y);",
        "vector[N] z = sort_asc(y);",
        "real first = y[1];",
        "matrix[2, 2] XX = X' * X;",
        "matrix[N, 2] Q = qr_thin_Q(X);",
        "vector[N] z; for (n in 1:N) z[n] = n;",
        "vector[N] z; for (n in 2:N) z[n] = y[n - 1];",
        "vector[N] z; real last = 0; for (n in 1:N) { z[n] = last; last = y[n]; }",
        "real most = 0; for (n in 1:N) most = fmax(most, y[n]);",
        "vector[N] z; for (n in 1:N) z[n] = normal_rng(0, 1);",
        "real root = sqrt(N);",
        "matrix[N, N] K;"
      })
  void transformedDataThatReadsAcrossRowsIsRefused(String transformedData) {
    assertRefused(7, transformedData, "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "target += log_sum_exp(y * m);",
        "m ~ normal(sum(y), 1);",
        "m ~ normal(0, 1.0 / N);",
        "target += square(normal_lpdf(y | m, 1));",
        "g ~ multinomial(softmax(fitted));",
        "y ~ multi_normal(fitted, rep_matrix(1, 2, 2));",
        "for (n in 1:N) { if (y[n] > m) break; target += m; }",
        "for (n in 1:N) for (k in 1:N) target += y[n] * y[k] * m;",
        "for (n in 1:N) y[n] ~ normal(a[n], 1);",
        "real p = 1; for (n in 1:N) p *= y[n]; target += p * m;",
        "real s = 0; for (n in 1:N) { s += y[n]; y[n] ~ normal(s * m, 1); }",
        "y ~ normal(m, 1); target += target();"
      })
  void aDensityThatIsNoSumOverRowsIsRefused(String model) {
    assertRefused(10, "", model);
  }

  @Test
  void aRefusalInsideAFunctionNamesItsLine() {
    assertRefused(4, "vector[N] z = lagged(y);", "");
  }

  @Test
  void generatedQuantitiesThatDependOnTheRowsAreLeftOut() {
    Separation found =
        of(
            "",
            "",
            "real kept = twice; vector[N] draw; real centre; "
                + "for (n in 1:N) draw[n] = normal_rng(m, 1); centre = mean(draw);");
    assertEquals(
        List.of("m", "b", "a", "fitted", "twice", "kept"),
        found.withoutRowOutputs().outputs().stream().map(Declaration::name).toList());
  }
}
