package org.alea.stan.tables;

import static org.alea.stan.tables.RepeatedRowsTest.assertClose;
import static org.alea.stan.tables.RepeatedRowsTest.evaluate;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How few terms each kind of likelihood comes down to. */
class ReductionsTest {
  private static final String PROGRAM =
      """
      functions {
        real own_lpdf(real y, real m, real s) { return -log(s) - square((y - m) / s) / 2; }
        real part(array[] real y, int from, int to, vector a, array[] int g, real s) {
          return normal_lpdf(y | a[g[from:to]], s);
        }
        vector shard(vector shared, vector own, data array[] real x, data array[] int i) {
          return [normal_lpdf(x | shared[1], exp(shared[2]))]';
        }
      }
      data { int N; vector[N] y; vector[N] x; array[N] int g; }
      transformed data {
        array[N] int k;
        array[N] int bit;
        array[N] vector[3] Y;
        array[N] vector[3] Z;
        array[N] vector[12] wide;
        for (n in 1:N) {
          k[n] = to_int(200 * y[n]);
          bit[n] = x[n] > 0.5;
          Y[n] = [x[n], y[n], x[n] * y[n]]';
          Z[n] = softmax(Y[n]);
          for (j in 1:12) wide[n, j] = sin(j * 100 * y[n]);
        }
        matrix[N, 2] X = append_col(x, square(x));
      }
      parameters {
        real m; real<lower=0> s; vector[4] a; vector[3] mu; simplex[4] p;
        cov_matrix[3] S; cholesky_factor_cov[3] L; array[4] vector[3] mus;
        vector[12] centre; cholesky_factor_corr[12] K;
      }
      model {
        %s
      }
      """;

  private static Model load(String statement, int rows, CompileSettings settings) {
    Random random = new Random(1);
    Map<String, DataValue> values =
        Map.of(
            "N", DataValue.of(rows),
            "y", DataValue.of(random.doubles(rows).toArray()),
            "x", DataValue.of(random.doubles(rows).toArray()),
            "g", DataValue.of(random.ints(rows, 1, 5).toArray()));
    return Stan.load(PROGRAM.formatted(statement), Data.of("simulated", values), settings);
  }

  private static double[] position(Model model) {
    return new Random(2).doubles(model.dimension(), -0.5, 0.5).toArray();
  }

  private static Explanation.Term term(Model model) {
    return model.capability(Explanation.class).orElseThrow().terms().getLast();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          2  @ y ~ normal(m, s);
          5  @ y ~ normal(a[g], s);
          8  @ y ~ normal(m, exp(a[g]));
          3  @ y ~ normal(m + a[1] * x, s);
          4  @ y ~ normal_id_glm(X, m, a[1:2], s);
          2  @ y ~ lognormal(m, s);
          1  @ k ~ poisson(s);
          4  @ k ~ poisson_log(a[g]);
          3  @ k ~ poisson(s * x);
          8  @ k ~ poisson(x .* exp(a[g]));
          8  @ k ~ poisson_log(log(x) + m + a[g]);
          2  @ bit ~ bernoulli(p[1]);
          8  @ bit ~ bernoulli_logit(a[g]);
          1  @ k ~ binomial(200, p[1]);
          4  @ k ~ binomial_logit(200, a[g]);
          1  @ y ~ exponential(s);
          1  @ y ~ gamma(s, exp(m));
          1  @ y ~ inv_gamma(s, exp(m));
          1  @ y ~ beta(s, exp(m));
          4  @ g ~ categorical(p);
          4  @ g ~ categorical_logit(a);
          4  @ for (n in 1:N) g[n] ~ categorical(p);
          12 @ Y ~ multi_normal(mu, S);
          12 @ Y ~ multi_normal_prec(mu, S);
          12 @ Y ~ multi_normal_cholesky(mu, L);
          12 @ for (n in 1:N) Y[n] ~ multi_normal(mu, S);
          21 @ for (n in 1:N) Y[n] ~ multi_normal_cholesky(mus[g[n]], L);
          21 @ Y ~ multi_normal(mus[g], S);
          156 @ wide ~ multi_normal_cholesky(centre, K);
          156 @ for (n in 1:N) wide[n] ~ multi_normal_cholesky(centre, K);
          6  @ Z ~ dirichlet(exp(mu));
          2  @ for (n in 1:N) y[n] ~ own(m, s);
          2  @ for (n in 1:N) target += x[n] * normal_lpdf(y[n] | m, s);
          4  @ for (n in 1:N) if (bit[n]) y[n] ~ normal(m, s); else y[n] ~ exponential(s);
          200 @ k ~ neg_binomial_2(s, exp(m));
          200 @ for (n in 1:N) target += log_mix(p[1], poisson_lpmf(k[n] | s), poisson_log_lpmf(k[n] | m));
          5  @ target += reduce_sum(part, to_array_1d(y), 1, a, g, s);
          2  @ target += map_rect(shard, mu, rep_array(mu, N), to_array_2d(to_matrix(y)), rep_array(0, N, 1));
          """)
  void leavesAtMostSoManyTermsAndTheSameSum(int most, String statement) {
    Model model = load(statement, 1000, Stan.settings());
    Model tape = load(statement, 1000, Stan.settings().withGradient("tape"));
    assertClose(evaluate(tape, position(model)), evaluate(model, position(model)), statement);
    Explanation.Term term = term(model);
    assertTrue(term.rows() >= 1000 && term.evaluated() <= most, statement + term);
  }

  @Test
  void aRecursionStaysWholeAndSaysWhy() {
    String statement = "real h = s; for (n in 1:N) { h = p[1] * h + x[n]; y[n] ~ normal(m, h); }";
    Explanation.Term term = term(load(statement, 100, Stan.settings()));
    assertEquals(100, term.evaluated());
    assertTrue(term.reason().contains("h"), term.reason());
  }

  @Test
  void threadsAndVectorKernelsChangeNoBit() {
    String statement = "y ~ student_t(2 + s, a[g] + m * x, exp(mu[1] * x));";
    CompileSettings plain = Stan.settings().withThreads(1).withSimd(CompileSettings.Simd.OFF);
    Model model = load(statement, 150_000, plain);
    double[] expected = evaluate(model, position(model));
    for (CompileSettings settings :
        List.of(plain.withThreads(3), plain.withSimd(CompileSettings.Simd.ON))) {
      assertArrayEquals(expected, evaluate(load(statement, 150_000, settings), position(model)));
    }
  }
}
