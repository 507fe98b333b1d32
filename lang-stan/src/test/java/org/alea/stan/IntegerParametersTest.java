package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.api.Views;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Summed densities and joint draws, against enumeration of the same program with its integers as
 * data.
 */
class IntegerParametersTest {
  private static final int[] SIZES = {2, 2, 2, 3};
  private static final int JOINT_VALUES = 24;
  private static final String INTEGERS =
      "array[3] int<lower=1, upper=2> z; int<lower=0, upper=2> k;";
  private static final String START =
      "transformed data { vector[3] y = [0.3, -1.1, 2]'; array[5] int g = {1, 3, 1, 2, 1}; }";

  /** Each is the likelihood's, or a whole prior of some integers. */
  private static final List<String> STATEMENTS =
      List.of(
          "target += normal_lpdf(y | x[z], exp(x[3]));",
          "for (n in 1:5) target += cauchy_lpdf(y[g[n]] | n * x[z[g[n]]], 1);",
          "for (t in 2:3) target += categorical_lpmf(z[t] | softmax(x[1:2] * z[t - 1]));",
          "target += binomial_logit_lpmf(k | 2, x[1]);",
          "target += normal_lpdf(y[1:k] | x[1], 1) + normal_lpdf(y[k + 1:3] | x[2], 2);",
          "for (n in 1:3) if (z[n] == 1) target += normal_lpdf(y[n] | x[1], 1); else target +="
              + " logistic_lpdf(y[n] | x[2], 3);",
          "target += normal_lpdf(y[1] | sum(z) * x[3], 1 + k);",
          "target += bernoulli_lpmf(1 | (z[2] - 1) * inv_logit(x[2]));",
          "if (z[1] > z[3]) reject(\"out of order\");",
          "target += normal_lpdf(y[2] | x[z[k + 1]], 1);",
          "target += multi_normal_lpdf(y | x * z[1], add_diag(rep_matrix(0.3, 3, 3),"
              + " exp(x[z[2]])));",
          "{ vector[3] m; real s = 0; for (n in 1:3) { m[n] = x[z[n]] * n; s -= square(y[n] -"
              + " m[n]); } target += s / 2; }",
          "{ int i = 0; while (i < k) { i += 1; target += -square(x[i] - y[i]); } }",
          "if (x[1] > 0) target += normal_lpdf(y[3] | z[3], 1);",
          "for (t in 2:3) target += -(z[t] - z[t - 1]) * (300 + x[1]); target += 300 * (z[3] -"
              + " z[1]);",
          "target += normal_lpdf(y[1] | x[1], k);");

  private static Data joint(int number) {
    int[] values = new int[SIZES.length];
    for (int i = 0, rest = number; i < values.length; rest /= SIZES[i++]) {
      values[i] = rest % SIZES[i] + (i < 3 ? 1 : 0);
    }
    return Data.of(
        "", Map.of("z", DataValue.of(Arrays.copyOf(values, 3)), "k", DataValue.of(values[3])));
  }

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theSumItsGradientAndItsDrawsAreThoseOfEnumeration(int seed) {
    RandomGenerator random = new SplittableRandom(seed);
    String model =
        STATEMENTS.get(seed % STATEMENTS.size())
            + random
                .ints(seed / STATEMENTS.size() * 2L, 0, STATEMENTS.size())
                .mapToObj(STATEMENTS::get)
                .collect(Collectors.joining("\n"));
    double[] x = random.doubles(3, -1, 1).toArray();
    Program given =
        Stan.check(
            "data { "
                + INTEGERS
                + " }"
                + START
                + "parameters { vector[3] x; } model { "
                + model
                + " }");
    double[] weights = new double[JOINT_VALUES];
    double[] slope = new double[3];
    for (int j = 0; j < JOINT_VALUES; j++) {
      double[] own = new double[3];
      weights[j] =
          Math.exp(
              given
                  .load(joint(j), Stan.settings().withGradient("tape"))
                  .open(true)
                  .logDensityGradient(x, own));
      for (int i = 0; i < 3 && weights[j] > 0; i++) {
        slope[i] += weights[j] * own[i];
      }
    }
    double total = Arrays.stream(weights).sum();
    for (String engine : List.of("compiled", "tape")) {
      Model summed =
          Stan.load(
              START + "parameters { vector[3] x; " + INTEGERS + " } model { " + model + " }",
              Data.empty(),
              Stan.settings().withGradient(engine));
      Evaluator evaluator = summed.open(true);
      double[] gradient = new double[3];
      assertEquals(Math.log(total), evaluator.logDensityGradient(x, gradient), 1e-9, model);
      assertArrayEquals(
          Arrays.stream(slope).map(each -> each / total).toArray(), gradient, 1e-9, model);
      assertDraws(evaluator, x, Arrays.stream(weights).map(each -> each / total).toArray(), random);
    }
  }

  private static void assertDraws(
      Evaluator evaluator, double[] x, double[] probabilities, RandomGenerator random) {
    int draws = 2000;
    double[] shares = new double[JOINT_VALUES];
    double[] row = new double[7];
    for (int i = 0; i < draws; i++) {
      assertTrue(evaluator.outputs(x, random, row));
      shares[(int) (row[3] - 1 + 2 * (row[4] - 1) + 4 * (row[5] - 1) + 8 * row[6])] += 1.0 / draws;
    }
    for (int j = 0; j < JOINT_VALUES; j++) {
      assertEquals(
          probabilities[j],
          shares[j],
          probabilities[j] == 0 ? 0 : 5 * Math.sqrt(probabilities[j] / draws) + 1.0 / draws);
    }
  }

  private static final String MIXTURE =
      """
      transformed data { vector[40] y = linspaced_vector(40, -2, 3); array[40] int g = append_array(linspaced_int_array(20, 1, 20), linspaced_int_array(20, 1, 20)); }
      parameters { real<lower=0, upper=1> w; real mu; array[20] int<lower=0, upper=1> z; }
      model { mu ~ std_normal();
        z ~ bernoulli(w); y ~ normal(mu * to_vector(z[g]), 1); }
      """;

  @Test
  void labelsThatRowsReachByAnIndexAreOneTableAndEachViewHolds() {
    Model model = Stan.load(MIXTURE);
    assertEquals(20, model.capability(Explanation.class).orElseThrow().terms().getLast().rows());
    Views views = model.capability(Views.class).orElseThrow();
    double[] x = {0.4, 1.2};
    double[] rows = new double[20];
    views.pointwise().open().logLikelihoods(x, rows);
    double w = 1 / (1 + Math.exp(-0.4));
    DoubleUnaryOperator pair =
        mean ->
            Math.exp(-(Math.pow(-2 - mean, 2) + Math.pow(-2 + 100.0 / 39 - mean, 2)) / 2)
                / (2 * Math.PI);
    assertEquals(
        Math.log(w * pair.applyAsDouble(1.2) + (1 - w) * pair.applyAsDouble(0)), rows[0], 1e-12);
    assertEquals(Arrays.stream(rows).sum(), views.likelihood(true).open(false).logDensity(x), 1e-9);
    assertEquals(
        model.open(true).logDensity(x),
        views.prior(true).open(true).logDensity(x) + Arrays.stream(rows).sum(),
        1e-9);
    assertEquals(0, views.priorSampler().draw(new SplittableRandom(1), x), 1e-9);
    assertTrue(views.simulations().open().draw(x, new SplittableRandom(1), new double[40]));
    assertTrue(views.replicates().open().draw(x, new SplittableRandom(1), new double[40]));
    assertEquals(
        -0.5,
        views.topLevelPrior().open(false).logDensity(new double[] {0, 1})
            - views.topLevelPrior().open(false).logDensity(new double[2]),
        1e-9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "int<lower=0> n; } model { @ needs both bounds",
        "array[50] int<lower=0, upper=1> z; } model { 3 ~ poisson(1 + sum(z)); @ the sum over 'z'"
            + " is too large",
        "array[30, 30] int<lower=0, upper=1> z; } model { for (i in 2:30) for (j in 2:30) target +="
            + " z[i, j] * (z[i - 1, j] + z[i, j - 1]); @ too large",
        "int<lower=1, upper=3> n; real<upper=n> x; } model { @ can't depend on an integer",
        "int<lower=1, upper=3> n; vector[2] x; } model { x[n] ~ std_normal(); @ index 3 is out of"
            + " range"
      })
  void whatCannotBeSummedIsRefused(String program, String message) {
    Stan.assertRefused(
        message,
        () -> Stan.load("parameters { " + program + " }").open(true).logDensity(new double[2]));
  }
}
