package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.TermTable;
import org.alea.api.Views;
import org.junit.jupiter.api.Test;

class ViewsTest {
  private static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
  private static final Data DATA =
      Data.of(
          "simulated",
          Map.of(
              "y", DataValue.of(new double[] {1, 2, 4}),
              "k", DataValue.of(new int[] {0, 3, 1}),
              "s", DataValue.of(2.0)));

  /** Each of the model's statements is on a line of its own, from line 2. */
  private static Model model(String functions, String... statements) {
    return model(Options.none(), functions, statements);
  }

  private static Model model(Options options, String functions, String... statements) {
    String program =
        "functions { %s } data { vector[3] y; array[3] int k; real s; } parameters { real mu; } model {\n%s\n}"
            .formatted(functions, String.join("\n", statements));
    return Stan.load(program, DATA, Stan.settings().withOptions(options));
  }

  private static Views views(Model model) {
    return model.capability(Views.class).orElseThrow();
  }

  private static String roles(Model model) {
    return views(model).statements().stream()
        .map(it -> it.line() + " " + it.role())
        .collect(Collectors.joining(", "));
  }

  @Test
  void aSecondLikelihoodIsALikelihoodAndAnObstacleToMinibatches() {
    Model model =
        model(
            "",
            "mu ~ normal(0, 1);",
            "y ~ normal(mu, 1);",
            "y ~ multi_normal(rep_vector(mu, 3), add_diag(rep_matrix(s, 3, 3), exp(mu)));");
    assertEquals("2 PRIOR, 3 LIKELIHOOD, 4 LIKELIHOOD", roles(model));
    assertTrue(model.capability(TermTable.class).orElseThrow().obstacle().isPresent());
  }

  @Test
  void dataThatSetsAHyperparameterMakesNoObservation() {
    Model model =
        model(
            "",
            "real lprior = normal_lpdf(mu | 0, s);",
            "target += lprior + normal_lpdf(y | mu, 1);");
    assertEquals("2 PRIOR, 3 LIKELIHOOD", roles(model));
    double expected = -0.125 - Math.log(2) - LOG_ROOT_TWO_PI;
    assertEquals(expected, views(model).prior(true).open(true).logDensity(new double[] {1}), 1e-12);
  }

  @Test
  void aTermThatCouldBeEitherIsNamedAndLeftToTheUser() {
    String[] statements = {
      "mu ~ normal(0, 1);", "y ~ normal(mu, 1);", "target += -square(mu - s);"
    };
    Model model = model("", statements);
    assertEquals("2 PRIOR, 3 LIKELIHOOD, 4 UNKNOWN", roles(model));
    Stan.assertRefused("line 4: this statement could be", () -> views(model).prior(false));
    Model told = model(Options.none().with("role", "4=prior"), "", statements);
    assertEquals("2 PRIOR, 3 LIKELIHOOD, 4 PRIOR", roles(told));
  }

  @Test
  void rowsFollowTheStatementsAndKeepTheirConstants() {
    Views.Pointwise pointwise =
        views(
                model(
                    "void counts_lp(array[] int k, real m) { k ~ poisson_log(m); }",
                    "y ~ normal(mu, 1);",
                    "counts_lp(k, mu);"))
            .pointwise();
    double[] rows = new double[pointwise.rows()];
    pointwise.open().logLikelihoods(new double[] {0}, rows);
    double c = -LOG_ROOT_TWO_PI;
    assertArrayEquals(new double[] {c - 0.5, c - 2, c - 8, -1, -1 - Math.log(6), -1}, rows, 1e-12);
    assertEquals(
        List.of(2, "y", 2),
        List.of(pointwise.row(2).line(), pointwise.row(2).variable(), pointwise.row(2).element()));
  }

  @Test
  void priorDrawsHaveThePriorsMoments() {
    Views.PriorSampler prior = views(model("", "mu ~ normal(3, s);")).priorSampler();
    RandomGenerator random = new SplittableRandom(1);
    double[] position = new double[1];
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 10_000; i++) {
      assertEquals(0, prior.draw(random, position), 1e-12);
      sum += position[0];
      squares += (position[0] - 3) * (position[0] - 3);
    }
    assertEquals(3, sum / 10_000, 0.08);
    assertEquals(4, squares / 10_000, 0.25);
    Views.PriorSampler flat = views(model("", "y ~ normal(mu, 1);")).priorSampler();
    Stan.assertRefused("'mu' has no proper prior", () -> flat.draw(random, position));
  }

  @Test
  void countsAreDrawnFromAProgramsOwnMassFunction() {
    String inflated =
        "real inflated_lpmf(int k, real m) { return k == 0 ? log_mix(0.25, 0, poisson_lpmf(0 | m))"
            + " : log(0.75) + poisson_lpmf(k | m); }";
    Views.Replicates.Generator generator =
        views(model(inflated, "for (n in 1:3) k[n] ~ inflated(exp(mu));")).replicates().open();
    RandomGenerator random = new SplittableRandom(1);
    double[] k = new double[3];
    double sum = 0;
    double zeros = 0;
    for (int i = 0; i < 4000; i++) {
      generator.draw(new double[] {Math.log(80)}, random, k);
      sum += k[1];
      zeros += k[1] == 0 ? 1 : 0;
    }
    assertEquals(60, sum / 4000, 2.3);
    assertEquals(0.25, zeros / 4000, 0.03);
  }
}
