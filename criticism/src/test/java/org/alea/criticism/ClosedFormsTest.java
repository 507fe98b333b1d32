package org.alea.criticism;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.criticism.assessment.Assessment;
import org.alea.criticism.assessment.Assessor;
import org.alea.criticism.compare.Compare;
import org.alea.criticism.evidence.Evidence;
import org.alea.criticism.sensitivity.Sensitivity;
import org.alea.formats.Json;
import org.alea.host.Bench;
import org.alea.host.Fits;
import org.alea.host.Host;
import org.alea.host.run.Outcome;
import org.alea.host.run.Session;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checks of a fit, on a normal mean whose every figure is known. */
class ClosedFormsTest {
  private static final double[] Y = {2.1, 0.4, 3.3, 1.7, 2.9, 1.1};
  private static final String DATA = "data { int N; vector[N] y; } ";
  private static final String MEAN =
      DATA + "parameters { real mu; } model { mu ~ normal(1, 2); y ~ normal(mu, 1.5); }";

  @TempDir private Path folder;
  private Fits work;

  @BeforeEach
  void open() {
    work = new Fits(folder);
  }

  private Path fit(String name, String program, String words, double... y) throws IOException {
    work.fit("sample", program, words, table(y));
    return Files.move(work.output(), work.path(name));
  }

  private Path table(double... y) {
    return work.write(
        "y" + Arrays.hashCode(y) + ".csv",
        Arrays.stream(y)
            .mapToObj(each -> "a," + each + "\n")
            .collect(Collectors.joining("", "g,y\n", "")));
  }

  private Assessment assess(Assessor assessor, String words, Path... fits) {
    try (Session session = work.bench.session()) {
      return assessor.assess(List.of(fits), Bench.options(words), session);
    }
  }

  private static Document tree(Assessment found) {
    return Document.of("", Json.readObject("", Json.line(found.tree())));
  }

  private static double evidence(double... y) {
    double mean = 1;
    double variance = 4;
    double sum = 0;
    for (double each : y) {
      sum -=
          (Math.log(2 * Math.PI * (variance + 2.25)) + Math.pow(each - mean, 2) / (variance + 2.25))
              / 2;
      mean += variance / (variance + 2.25) * (each - mean);
      variance *= 2.25 / (variance + 2.25);
    }
    return sum;
  }

  /** The figures are those of R's loo and bridgesampling, from other draws. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          k ~ poisson_log(a + b * x);           @ -69.916 @ -72.836
          k ~ binomial_logit(6, a + b * x);     @ -71.099 @ -73.133
          k ~ neg_binomial_2_log(a + b * x, 3); @ -72.296 @ -75.063
          x ~ student_t(4, a, exp(b));          @ -48.717 @ -51.761
          x ~ gumbel(a, exp(b));                @ -46.238 @ -49.749
          """)
  void otherFamiliesGetTheFiguresOfOtherSoftware(String statement, double elpd, double evidence) {
    String rows =
        IntStream.rangeClosed(1, 40)
            .mapToObj(n -> Math.sin(n) + "," + n * n % 7 + "\n")
            .collect(Collectors.joining("", "x,k\n", ""));
    String program =
        "data { int N; vector[N] x; array[N] int k; } parameters { real a; real b; } model { a ~"
            + " normal(0, 2); b ~ normal(0, 1); %s }";
    work.fit("sample", program.formatted(statement), "draws=4000", work.write("d.csv", rows));
    assertEquals(
        elpd,
        tree(assess(new Compare(), "", work.output()))
            .get("fits")
            .items()
            .getFirst()
            .get("elpd_loo")
            .number(),
        0.15);
    Document found = tree(assess(new Evidence(), "", work.output()));
    assertEquals(evidence, found.get("log_evidence").number(), 0.01);
    assertTrue(found.get("mcse").number() < 0.005);
  }

  @Test
  void thePriorAloneHasItsOwnMomentsAndIsNoPosterior() throws IOException {
    Path prior = fit("prior", MEAN, "prior-only=true", Y);
    assertEquals(2, FitDraws.read(prior).sd("mu").reals()[0], 0.15);
    Bench.assertFails(InputException.class, () -> assess(new Compare(), "", prior), "prior alone");
  }

  @Test
  void theStreamedScoresAreThoseOfStoredDraws() throws IOException {
    String own =
        " generated quantities { vector[N] log_lik; for (n in 1:N) log_lik[n] = normal_lpdf(y[n] |"
            + " mu, 1.5); }";
    List<Document> fits =
        tree(assess(new Compare(), "r-eff=0.6", fit("a", MEAN, "", Y), fit("b", MEAN + own, "", Y)))
            .get("fits")
            .items();
    for (String key : List.of("elpd_i", "pareto_k")) {
      assertArrayEquals(
          fits.getFirst().get(key).numbers(), fits.getLast().get(key).numbers(), 1e-9);
    }
    assertEquals(fits.getFirst().get("p_loo").number(), fits.getLast().get("p_loo").number(), 1e-9);
    assertEquals(0.5, fits.getFirst().get("weight").number(), 1e-6);
  }

  @ParameterizedTest
  @CsvSource({"refits=0, moment_matched, 0.15", "moment-matching=off, refitted, 3"})
  void anOutlierIsScoredByMovedDrawsOrANewFit(String words, String key, double tolerance)
      throws IOException {
    double[] y = {2.1, 0.4, 3.3, 1.7, 2.9, 16};
    Assessment found = assess(new Compare(), words, fit("a", MEAN, "", y));
    Document fit = tree(found).get("fits").items().getFirst();
    assertArrayEquals(new double[] {6}, fit.get(key).numbers());
    assertEquals(
        evidence(y) - evidence(Arrays.copyOf(y, 5)), fit.get("elpd_i").numbers()[5], tolerance);
    assertTrue(found.text().matches("(?s).*y\\.6 in y\\S+\\.csv, row 7.*"), found.text());
  }

  @Test
  void fitsOfOtherOutcomesAreRefused() throws IOException {
    Path[] fits = {fit("a", MEAN, "", 1, 2.5), fit("b", MEAN, "", 10, 25)};
    Bench.assertFails(
        InputException.class, () -> assess(new Compare(), "", fits), "different outcomes");
    Bench.assertFails(
        InputException.class, () -> assess(new Evidence(), "", fits), "different outcomes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "real mu; } model { mu ~ normal(1, 2);",
        "real mu; } model { target += -square(mu - 1) / 8;",
        "real mu; real<lower=0> s; ordered[2] o; vector[5] x; } model { mu ~ normal(1, 2); s ~"
            + " normal(1, 3); o ~ std_normal(); x ~ normal(mu, s);"
      })
  void theEvidenceNormalizesThePriorHoweverItIsWritten(String prior) throws IOException {
    Path fit = fit("a", DATA + "parameters { " + prior + " y ~ normal(mu, 1.5); }", "", Y);
    try (Host host = Host.open()) {
      Data found = host.run("evidence", Options.none(), fit);
      assertEquals(
          evidence(Y),
          found.require("log_evidence").reals()[0],
          4 * found.require("mcse").reals()[0] + 0.002);
      assertEquals(1, found.require("reliable").ints()[0]);
    }
  }

  @Test
  void aFlatPriorHasNoEvidence() throws IOException {
    Path fit = fit("a", MEAN.replace("mu ~ normal(1, 2);", ""), "", Y);
    Bench.assertFails(
        InputException.class, () -> assess(new Evidence(), "", fit), "'mu' has no proper prior");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "real mu; } model { mu ~ normal(-3, 0.5); y ~ normal(mu, 1.5); | conflict",
        "real mu; } model { mu ~ normal(2, 0.1); y ~ normal(mu, 15); | weak-likelihood",
        "vector[N] a; real m; } model { m ~ normal(0, 50); a ~ normal(m, 0.3); y ~ normal(a, 1.5);"
            + " | none",
        "vector[N] z; real<lower=0> s; } model { s ~ lognormal(0, 0.001); z ~ normal(0, 1); y ~"
            + " normal(s * z, 1.5); | none"
      })
  void onlyTheTopLevelPriorsAreScaled(String program, String diagnosis) throws IOException {
    Assessment found =
        assess(new Sensitivity(), "", fit("a", DATA + "parameters { " + program + " }", "", Y));
    assertEquals(diagnosis, tree(found).get("columns").items().getFirst().get("diagnosis").text());
  }

  @Test
  void calibrationResumesToTheSameRanks() throws IOException {
    assertTrue(work.fit("calibrate", MEAN, "fits=30 warmup=100 draws=200", table(Y)).reliable());
    Path ranks = work.output().resolve("ranks.csv");
    String whole = Files.readString(ranks);
    Files.writeString(ranks, whole.substring(0, whole.indexOf("\n21,") + 4));
    work.bench.resume(work.output(), "");
    assertEquals(whole, Files.readString(ranks));
  }

  @Test
  void calibrationFindsDrawsThatAreTooNarrow() {
    String program =
        DATA
            + "parameters { real a; real b; } model { a ~ normal(0, 5); b ~ normal(0, 5); y ~"
            + " normal(a + b, 1); }";
    Outcome outcome =
        work.fit(
            "calibrate", program, "fits=30 algorithm=advi family=meanfield resample=off", table(Y));
    assertFalse(outcome.reliable());
    assertTrue(
        outcome.warnings().getFirst().contains("a (too narrow)"), outcome.warnings()::toString);
  }
}
