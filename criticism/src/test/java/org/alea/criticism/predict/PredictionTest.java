package org.alea.criticism.predict;

import static org.alea.host.Bench.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.Fits;
import org.alea.host.run.FitRequest;
import org.alea.host.run.RunFolder;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionTest {
  private Fits work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Fits(folder);
  }

  /** Predicts from the fit for a table, and gives the folder of the results. */
  private Path predict(String table) {
    return predict(table, Options.none());
  }

  private Path predict(String table, Options options) {
    List<Path> data = List.of(work.write("new.csv", table));
    work.run(
        new FitRequest(
            new PredictMethod(),
            PredictMethod.request(work.output(), null, data, List.of(), work.bench),
            options,
            work.path("new"),
            RunFolder.Mode.OVERWRITE,
            work.output(),
            ""));
    return work.path("new");
  }

  @Test
  void predictionsUseTheFitsDrawsAndItsLabels() {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] y; }
        parameters { vector[J] a; }
        model { y ~ normal(a[site], 1); }
        generated quantities { vector[N] twice = 2 * a[site]; }
        """;
    work.fit("sample", program, "", work.write("old.csv", "site,y\nA,1\nB,50\n"));
    assertArrayEquals(
        Arrays.stream(FitDraws.read(work.output()).column("a.2")).map(a -> 2 * a).toArray(),
        FitDraws.read(predict("site\nB\n")).column("twice.1"));
    assertFails(InputException.class, () -> predict("site\nb\n"), "'b' is not among the labels");
    assertFails(InputException.class, () -> predict("site\nC\n"), "'a' has no proper prior");
  }

  private void fitGroups(String effects, String table) {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] x; vector[N] y; }
        parameters { real<lower=0> tau; matrix[2, J] z; }
        transformed parameters { vector[J] a = %s; }
        model { tau ~ lognormal(log(3), 0.01); to_vector(z) ~ std_normal(); y ~ normal(a[site] + x, 4); }
        """;
    work.fit(
        "sample",
        program.formatted(effects),
        "",
        work.write("old.csv", "site,x,y\n" + table.repeat(400)));
  }

  @ParameterizedTest
  @CsvSource({"ash, elm, birch", "1, 2, 4"})
  void aNewGroupsEffectComesFromItsPrior(String first, String second, String fresh) {
    fitGroups("tau * z[2]'", first + ",0,2\n" + second + ",0,-3\n");
    FitDraws predicted = FitDraws.read(predict("site,x\n" + fresh + ",10\n" + second + ",10\n"));
    assertArrayEquals(new double[] {10, 7}, predicted.mean("y_rep").reals(), 0.3);
    assertArrayEquals(new double[] {5, 4}, predicted.sd("y_rep").reals(), 0.2);
    assertFails(
        InputException.class, () -> predict("site\n" + first + "\n"), "'y_rep' depends on x");
  }

  @Test
  void aNewGroupThatWouldMoveTheOthersIsRefused() {
    fitGroups("tau * (z[2]' - mean(z[2]))", "ash,0,2\nelm,0,-3\n");
    assertFails(InputException.class, () -> predict("site,x\noak,1\n"), "'a' ties the groups");
  }

  /** Fits y = 2 x exactly, with the predictor called xs, and perhaps a second block of it. */
  private void fitLine(String functions, String transformedData, String mean) {
    String program =
        """
        functions { %s }
        data { int N; vector[N] x; vector[N] y; }
        transformed data { %s }
        parameters { real a; real b; }
        model { y ~ normal(%3$s, 1); }
        generated quantities { vector[N] mu = %3$s; real average = mean(mu); }
        """
            .formatted(functions, transformedData, mean);
    work.fit("optimize", program, "", work.write("old.csv", "x,y\n10,20\n20,40\n35,70\n50,100\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''| vector[N] xs = (x - mean(x)) / sd(x); | a + b * xs
          ''| vector[N] xs = x; xs -= mean(xs); xs /= sd(xs); | a + b * xs
          ''| real m = 0; vector[N] xs; for (n in 1:N) m += x[n]; m /= N; xs = x - m; | a + b * xs
          ''| vector[N] xs; real t; for (n in 1:N) { t = x[n] - x[1]; xs[n] = t / max(x); } | a + b * xs
          ''| vector[N] xs = x / sqrt(N - 1); | a + b * xs
          ''| real ybar = mean(y); vector[N] xs = x / sum(x); | ybar + a + b * xs
          ''| matrix[N, 2] X = append_col(x, x); matrix[N, 2] Z; real m; for (k in 1:2) { m = k * mean(X[, k]); Z[, k] = X[, k] - m; } | a + b * Z[, 1]
          ''| real z = normal_rng(0, 9); vector[N] xs = x - quantile(x, {0.2, 0.8})[1] + z; | a + b * xs
          ''| '' | a + b * (x - mean(x)) / sd(x)
          vector scale(vector v) { int n = rows(v); real m = sum(v) / n; return (v - m) / sd(v); } | vector[N] xs = scale(x); | a + b * xs
          real at(vector v, int n) { return v[n] - min(v); } | vector[N] xs; for (n in 1:N) xs[n] = at(x, n); | a + b * xs
          vector scale(vector v) { return v / sd(v); } | '' | a + b * scale(x)
          """)
  void centresAndScalesStayTheFits(String functions, String transformedData, String mean) {
    fitLine(functions, transformedData, mean);
    for (String rows : List.of("70\n90\n", "70\n90\n75\n85\n", "70\n90\n75\n85\n80\n80\n")) {
      FitDraws predicted = FitDraws.read(predict("x\n" + rows));
      assertEquals(140, predicted.column("mu.1")[0], 1e-3);
      assertEquals(160, predicted.column("average")[0], 1e-3);
    }
  }

  @Test
  void aBasisThatMixesTheRowsIsRefusedByItsLine() {
    fitLine("", "matrix[N, 1] Q = qr_thin_Q(to_matrix(x));", "a + b * Q[, 1]");
    assertFails(InputException.class, () -> predict("x\n7\n8\n"), "model.stan:3", "'Q'");
  }

  @Test
  void theFitsRowsArePairedWithNewOnesOnlyWhenAsked() {
    String program =
        """
        data { int N; vector[N] x; vector[N] w; }
        parameters { real a; }
        model { a ~ normal(1, 1); }
        generated quantities { vector[N] mu = a * x + w; }
        """;
    work.fit("optimize", program, "", work.write("old.csv", "x,w\n1,100\n2,200\n"));
    assertFails(InputException.class, () -> predict("x\n7\n8\n"), "depends on w", "--reuse");
    Path paired = predict("x\n7\n8\n", Options.none().with("reuse", "w"));
    assertEquals(208, FitDraws.read(paired).column("mu.2")[0], 1e-6);
  }

  @Test
  void anEditedProgramDoesNotChangeAPrediction() {
    fitLine("", "", "a + b * x");
    work.write("model.stan", "no program");
    assertEquals(140, FitDraws.read(predict("x\n70\n")).column("mu.1")[0], 1e-3);
  }
}
