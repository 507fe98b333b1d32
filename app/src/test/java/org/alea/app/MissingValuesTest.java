package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.alea.api.InputException;
import org.alea.host.Bench;
import org.alea.host.Fits;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingValuesTest {
  private static final String COUNTS =
      "data { int N; vector[N] x; array[N] int<lower=0> y; } parameters { real<lower=0> rate; }"
          + " model { rate ~ gamma(2, 1); %s }";

  private Fits work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Fits(folder);
  }

  private FitDraws fit(String program, String file, String data) {
    work.fit("sample", program, "", work.write(file, data));
    return FitDraws.read(work.output());
  }

  private static double mean(double[] draws) {
    return Arrays.stream(draws).average().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "y ~ poisson(rate * x);",
        "for (n in 1:N) target += poisson_lpmf(y[n] | rate * x[n]);",
        "y ~ poisson_log_glm(to_matrix(log(x)), log(rate), [1]');"
      })
  void anOutcomeLeavesTheLikelihoodAndIsDrawnAfterwards(String statement) {
    String program = COUNTS.formatted(statement) + "generated quantities { int total = sum(y); }";
    FitDraws draws = fit(program, "d.json", "{\"N\": 3, \"x\": [1, 10, 2], \"y\": [3, null, 7]}");
    assertEquals(3, work.mean("rate"), 0.08);
    assertEquals(30, mean(draws.column("y.2")), 1);
    assertEquals(10 + mean(draws.column("y.2")), work.mean("total"), 1e-9);
  }

  @Test
  void aRealThatOthersReadIsAParameterWithinItsBounds() {
    String program =
        "data { int N; vector<lower=0>[N] x; array[N] int y; } model { x ~ gamma(3, 1); y ~"
            + " poisson(x); }";
    FitDraws draws = fit(program, "d.csv", "x,y\n1,2\nNA,5\n,\n4,NA\n");
    assertEquals(4, mean(draws.column("x.2")), 0.12);
    assertEquals(4, mean(draws.column("y.3")), 0.12);
  }

  @Test
  void aMissingLabelIsSummedOut() {
    String program =
        "data { int N; int J; array[N] int<lower=1, upper=J> g; vector[N] y; } model { g ~"
            + " categorical([0.25, 0.75]'); y ~ normal(to_vector(g), 1); }";
    FitDraws draws = fit(program, "d.csv", "g,y\nNA,1.5\nb,2\na,1\n");
    assertEquals(1.75, mean(draws.column("g.1")), 0.03);
  }

  @Test
  void anAutoregressionsGapIsInferredFromBothSides() {
    String program = "data { int N; vector[N] y; } model { y[2:] ~ normal(y[:N - 1], 1); }";
    assertEquals(
        3, mean(fit(program, "d.json", "{\"N\": 3, \"y\": [1, null, 5]}").column("y.2")), 0.06);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "@ y ~ poisson(rate * x); @ NA,1 @ x ~ normal(0, 1);",
        "transformed data { real m = mean(x); } @ x ~ normal(m, 1); @ NA,1 @ computes with 'x'",
        "@ y ~ poisson(rate); x ~ normal(y, 1); @ 1,NA @ both bounds"
      })
  void whatHasNoDistributionIsRefusedByItsCell(
      String early, String statements, String row, String message) {
    String program =
        COUNTS
            .formatted(statements)
            .replace("parameters", Objects.requireNonNullElse(early, "") + "parameters");
    Bench.assertFails(
        InputException.class,
        () -> fit(program, "d.csv", "x,y\n1,2\n" + row + "\n"),
        "d.csv, row 3, column",
        message);
  }
}
