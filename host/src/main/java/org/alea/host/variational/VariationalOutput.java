package org.alea.host.variational;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.alea.api.InverseMetric;
import org.alea.api.Reparameterization;
import org.alea.api.VariationalFit;
import org.alea.diagnostics.ColumnChecks;
import org.alea.formats.StanCsvWriter;
import org.alea.host.coordinates.Chart;
import org.alea.host.coordinates.CoordinateChoice;
import org.alea.host.objective.LogDensity;
import org.alea.host.objective.OutputRows;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.summary.DrawStore;
import org.alea.host.summary.Extras;
import org.alea.host.summary.PrintedSummary;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.host.summary.UnkeptMoments;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** Writes a fit's draws as CmdStan does, and summarizes them. */
final class VariationalOutput {

  private static final double EXACT_RANGE = 0.2;
  private static final int STARTS_HANDED_OVER = 16;
  private static final int NUMBERS_HANDED_OVER = 1 << 20;

  private final Run run;
  private final VariationalFit fit;
  private final LogDensity density;
  private final OutputRows rows;
  private final int draws;
  private final DoubleSummaryStatistics logRatios = new DoubleSummaryStatistics();
  private final List<double[]> starts = new ArrayList<>();

  private final @Nullable Chart chart;

  /**
   * Takes the chart of the coordinates that the fit and the density are in, if they are learned.
   */
  VariationalOutput(Run run, VariationalFit fit, LogDensity density, @Nullable Chart chart) {
    this.chart = chart;
    this.density = density;
    this.run = run;
    this.fit = fit;
    rows = new OutputRows(run, density.evaluator(), List.of("lp__", "log_p__", "log_g__"));
    draws = run.options().get(VariationalMethod.DRAWS);
  }

  Outcome write() {
    Path file = run.folder().resolve("draws.csv");
    try (DrawStore store = new DrawStore(rows.header().size(), run.folder())) {
      try (StanCsvWriter csv = StanCsvWriter.create(file)) {
        writeHead(csv);
        writeDraws(csv, store);
      } catch (IOException e) {
        throw Failure.unwritable(file, e);
      }
      run.handOver(starts.isEmpty() ? List.of(position(fit.mean())) : starts, covariance());
      Summary.Draws all = new Summary.Draws(rows.header(), List.of(store), draws, 0);
      return outcome(
          new Summary(all, run.threads(), run.cancellation()),
          isExact() ? Optional.empty() : HeavyTails.warning(run.model(), all, run.threads()),
          new Extras().diagnose(all, false, run.registry(), run.options()));
    }
  }

  /** A new array with a point in the model's own coordinates. */
  private double[] position(double[] point) {
    return (chart == null ? point : chart.position(point)).clone();
  }

  private Optional<InverseMetric> covariance() {
    if (chart == null) {
      return Optional.of(fit.covariance());
    }
    return Optional.of(starts)
        .filter(points -> points.size() > 1)
        .map(CoordinateChoice::variances)
        .filter(variances -> Arrays.stream(variances).allMatch(each -> each > 0))
        .map(InverseMetric::ofDiagonal);
  }

  /** Stan's clients insist on Stan's settings, so those with no meaning here have its defaults. */
  private void writeHead(StanCsvWriter csv) throws IOException {
    run.writePreamble(csv);
    boolean diagonal = fit.covariance().form() == InverseMetric.Form.DIAGONAL;
    csv.setting("algorithm", diagonal ? "meanfield" : "fullrank");
    csv.setting("alea_algorithm", run.options().get(VariationalMethod.VARIATIONAL));
    csv.setting("iter", 10_000);
    csv.setting("grad_samples", 1);
    csv.setting("elbo_samples", 100);
    csv.setting("eta", 1);
    csv.setting("tol_rel_obj", 0.01);
    csv.setting("eval_elbo", 100);
    csv.setting("output_samples", draws);
    csv.header(rows.header());
    csv.comment("Stepsize adaptation complete.");
    csv.setting("eta", 1);
  }

  private void writeDraws(StanCsvWriter csv, DrawStore store) throws IOException {
    csv.row(rows.of(fit.mean(), 0, 0, 0, 0));
    double[] position = new double[run.model().dimension()];
    int mostStarts = Math.clamp(NUMBERS_HANDED_OVER / position.length, 1, STARTS_HANDED_OVER);
    UnkeptMoments unkept = new UnkeptMoments(run.model(), run.columns());
    for (int index = 0; index < draws; index++) {
      VariationalFit.LogDensities at = fit.draw(index, position);
      double[] own = position(position);
      double change = chart == null ? 0 : chart.logJacobian();
      double[] row =
          rows.of(position, index + 1L, 0, at.model() - change, at.approximation() - change);
      csv.row(row);
      store.append(row);
      unkept.add(rows.outputs());
      logRatios.accept(at.model() - at.approximation());
      if (starts.size() < mostStarts && at.model() != Double.NEGATIVE_INFINITY) {
        starts.add(own);
      }
      run.console().progress("drawing", index + 1L, draws);
    }
    unkept.write(run.folder());
    run.console().progressEnded();
  }

  /** Whether the approximation's density is the model's, up to a constant. */
  private boolean isExact() {
    return logRatios.getMax() - logRatios.getMin() < EXACT_RANGE;
  }

  private Outcome outcome(Summary summary, Optional<String> heavyTail, Extras extras) {
    Map<String, Object> diagnostics = new LinkedHashMap<>(fit.choices());
    diagnostics.put("converged", fit.converged());
    diagnostics.putAll(fit.figures());
    if (chart != null) {
      String what = run.model().capability(Reparameterization.class).orElseThrow().description();
      diagnostics.put(StoredSummary.REPARAMETERIZED, what);
      run.console().note("Reparameterized " + what);
    }
    List<String> warnings = new ArrayList<>(fit.doubts());
    if (!fit.converged() && warnings.isEmpty()) {
      warnings.add("The optimization did not converge. Try 'alea sample'.");
    }
    if (warnings.isEmpty()) {
      FarTails.warning(run.model(), fit, density).or(() -> heavyTail).ifPresent(warnings::add);
    }
    warnings.addAll(extras.doubts());
    extras.addTo(diagnostics);
    boolean reliable = warnings.isEmpty();
    ColumnChecks.of(summary.columns(run.labels())).forEach(warning -> warnings.add(warning.text()));
    warnings.addAll(rows.warnings());
    StringJoiner choices = new StringJoiner(", ", "", "\n").setEmptyValue("");
    fit.choices().forEach((name, choice) -> choices.add(name + " " + choice));
    StringJoiner figures = new StringJoiner(", ", "", "\n").setEmptyValue("");
    fit.figures().forEach((name, figure) -> figures.add(name + " " + rounded(figure)));
    String table = PrintedSummary.of(summary, run, false);
    return new Outcome(
        table.stripTrailing() + "\n\n" + choices + figures + extras.text(),
        reliable,
        warnings,
        diagnostics);
  }

  private static String rounded(double figure) {
    return String.format(Locale.ROOT, figure == Math.rint(figure) ? "%.0f" : "%.2f", figure);
  }
}
