package org.alea.advi;

import static org.alea.host.Bench.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.alea.api.Expectation;
import org.alea.api.InputException;
import org.alea.api.Optimizer;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.Fits;
import org.alea.host.run.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** ADVI against posteriors that are known exactly, and its verdict on those it can't fit. */
class VariationalTest {
  private static final String CORRELATED =
      """
      parameters { vector[3] x; }
      model { x ~ multi_normal([10, -2, 0]', [[4, 1.6, 0], [1.6, 1, 0.01], [0, 0.01, 0.01]]); }
      generated quantities { real gap = x[1] - 1.6 * x[2]; }
      """;

  private Fits work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Fits(folder);
  }

  /** Fits, and gives the warnings. */
  private String fit(String program, String options) {
    return String.join("\n", work.fit("variational", program, options).warnings());
  }

  private String verdict() {
    return Manifest.read(work.output()).get("verdict").text();
  }

  @ParameterizedTest
  @CsvSource({
    "1, 2, 0.0811, 0",
    "2.5, 4.2, 0.0332, 0.2846828704729",
    "10, 10, 0.00833, 12.801827480081"
  })
  void reachesTheSmallestDivergenceFromAGamma(double a, double b, double least, double logGamma) {
    String program =
        """
        parameters { real<lower=0> x; }
        model { x ~ gamma(%s, %s); }
        generated quantities { real z = log(x); }
        """;
    fit(program.formatted(a, b), "resample=off draws=40000");
    double mean = work.mean("z");
    double sd = work.sd("z");
    double entropy = Math.log(sd * Math.sqrt(2 * Math.PI * Math.E));
    double expected = a * Math.log(b) - logGamma + a * mean - b * Math.exp(mean + sd * sd / 2);
    assertEquals(least, -entropy - expected, 0.02 * least);
  }

  static Stream<Arguments> pairs() {
    Registry registry = Registry.of(ServiceLoader.load(Plugin.class));
    return registry.all(Optimizer.class).stream()
        .flatMap(
            optimizer ->
                registry.all(Expectation.class).stream()
                    .map(expectation -> Arguments.of(optimizer.name(), expectation.name())));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void fitsACorrelatedGaussianWithEveryPair(String optimizer, String expectation) {
    fit(
        CORRELATED,
        "optimizer=%s expectation=%s resample=off draws=4000".formatted(optimizer, expectation));
    assertEquals("reliable", verdict());
    assertEquals(10, work.mean("x"), 0.15);
    assertEquals(2, work.sd("x"), 0.1);
    assertEquals(1.2, work.sd("gap"), 0.06);
  }

  @Test
  void meanFieldHasTheConditionalSdsAndAdmitsIt() {
    String warnings = fit(CORRELATED, "family=meanfield resample=off draws=4000");
    assertEquals(10, work.mean("x"), 0.1);
    assertEquals(Math.sqrt(4 - 1.6 * 1.6 / 0.99), work.sd("x"), 0.08);
    assertEquals("unreliable", verdict());
    assertTrue(warnings.contains("sd"), warnings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          real v; real x; @ target += -square(square(v) + square(x) - 9); @ 'alea sample'
          real x; @ target += log_sum_exp(normal_lpdf(x | -1, 0.1), normal_lpdf(x | 1, 0.1)); @ mode
          real<lower=0> x; @ x ~ inv_gamma(2.2, 1); @ heavy
          real x; real y; @ x ~ std_normal(); @ y
          """)
  void aPosteriorFarFromGaussianIsCalledUnreliable(String parameters, String model, String says) {
    String warnings = fit("parameters { %s } model { %s }".formatted(parameters, model), "");
    assertEquals("unreliable", verdict());
    assertTrue(warnings.contains(says), warnings);
  }

  @Test
  void aFitThatIsCutShortIsNotExaminedAtLength() {
    fit(CORRELATED, "family=meanfield optimizer=adam max-iterations=20 draws=100");
    assertEquals("unreliable", verdict());
    assertEquals(
        4000, Manifest.read(work.output()).get("diagnostics").get("importance_draws").number());
  }

  @Test
  void weightsThatDoForAMeanMayNotDoForAnSd() {
    String ridge = "parameters { real x, y; } model { x ~ logistic(0, 1); y ~ normal(2 * x, 1); }";
    String warnings = fit(ridge, "family=meanfield");
    assertTrue(Manifest.read(work.output()).get("diagnostics").get("pareto_k").number() < 0.7);
    assertTrue(warnings.contains("for the sds"), warnings);
    assertEquals("unreliable", verdict());
  }

  @Test
  void aHeavyTailThatIsFittedExactlyIsNoDoubt() {
    fit("parameters { real<lower=0> x; } model { x ~ lognormal(0, 2); }", "");
    assertEquals("reliable", verdict());
  }

  @Test
  void theOriginalScheduleFitsAStandardProblemAndWritesItsTrace() throws IOException {
    fit("parameters { real x; } model { x ~ normal(1, 0.5); }", "schedule=original");
    assertEquals(1, work.mean("x"), 0.15);
    assertEquals(0.5, work.sd("x"), 0.1);
    List<String> trace = Files.readAllLines(work.output().resolve("elbo.csv"));
    assertTrue(trace.contains("iteration,elbo") && trace.size() > 2, trace.toString());
  }

  @Test
  void minibatchesScaleTheLikelihoodAndNotThePrior() {
    String program =
        """
        transformed data { vector[50000] y; for (n in 1:50000) y[n] = 3 + sin(n); }
        parameters { real mu; }
        model { mu ~ normal(0, 1 / sqrt(50000)); y ~ normal(mu, 1); }
        """;
    fit(program, "batch-size=50 draws=4000");
    double sd = 1 / Math.sqrt(100_000);
    assertEquals(1.5, work.mean("mu"), 0.2 * sd);
    assertEquals(sd, work.sd("mu"), 0.1 * sd);
  }

  @Test
  void aLargeSortedTableIsFittedAndCheckedByMinibatches() {
    String program =
        """
        transformed data { vector[200000] x = linspaced_vector(200000, 0, 2); }
        parameters { real a; }
        model { target += sum(a * x - exp(a) * square(x)); }
        """;
    fit(program, "batch-size=256 disable=sufficient-statistics");
    // exp(a) ~ gamma(sum(x), sum(x^2))
    double sd = 1 / Math.sqrt(200_000);
    assertEquals(Math.log(0.75), work.mean("a"), 0.2 * sd);
    assertEquals(sd, work.sd("a"), 0.1 * sd);
    assertEquals("reliable", verdict());
  }

  @Test
  void aModelWithoutATableIsRefusedMinibatchesWithTheReason() {
    String program =
        """
        transformed data { vector[99] y = linspaced_vector(99, 0, 1); }
        parameters { real a; }
        model { real h = 0; for (t in 1:99) { h = a * h + 1; y[t] ~ normal(h, 1); } }
        """;
    assertFails(InputException.class, () -> fit(program, "batch-size=5"), "batch-size", "line 3");
  }
}
