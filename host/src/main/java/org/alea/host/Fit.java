package org.alea.host;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Summarizer;
import org.alea.host.run.Fitting;
import org.alea.host.run.Manifest;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;

/** The result of a fit, held in memory. Immutable. An optimum is a single draw. */
public final class Fit {
  private final FitDraws draws;
  private final boolean reliable;
  private final List<String> warnings;
  private final String summary;
  private final String algorithmVersion;
  private final long gradients;
  private final Map<String, Double> figures = new LinkedHashMap<>();

  Fit(Fitting.Result result) {
    this.draws = FitDraws.read(result.folder());
    this.reliable = result.outcome().reliable();
    this.warnings = List.copyOf(result.outcome().warnings());
    this.summary = result.outcome().text();
    Document manifest = Manifest.read(result.folder());
    this.algorithmVersion = manifest.get("plugins").items().getFirst().get("version").text();
    this.gradients = (long) manifest.get("gradients").number();
    result
        .outcome()
        .diagnostics()
        .forEach(
            (name, value) -> {
              if (value instanceof Number number) {
                figures.put(name, number.doubleValue());
              }
            });
  }

  /** The algorithm's own columns, which end in {@code __}, and then the model's. */
  public List<String> columns() {
    return draws.columns();
  }

  /**
   * A new array of one column's draws, chain after chain, without warm-up.
   *
   * @throws org.alea.api.InputException if there is no such column
   */
  public double[] draws(String column) {
    return draws.column(column);
  }

  /** The same with a new array for each chain. A fit that is not sampled has one. */
  public double[][] drawsByChain(String column) {
    return draws.byChain(column);
  }

  /** A column's rank-normalized split R-hat; NaN if it does not vary, or has too few draws. */
  public double rHat(String column) {
    return summarize(column).rHat();
  }

  /** Its effective sample size in the bulk. */
  public double essBulk(String column) {
    return summarize(column).essBulk();
  }

  /** Its effective sample size in the tails. */
  public double essTail(String column) {
    return summarize(column).essTail();
  }

  private ColumnSummary summarize(String column) {
    return new Summarizer().summarize(column, drawsByChain(column));
  }

  /** The numbers that a pipeline could test, such as {@code divergences} or {@code elbo}. */
  public Map<String, Double> figures() {
    return Collections.unmodifiableMap(figures);
  }

  /** The mean of one column. */
  public double mean(String column) {
    return Arrays.stream(draws(column)).average().orElse(Double.NaN);
  }

  /** The verdict. If it is false, {@link #warnings()} says why. */
  public boolean reliable() {
    return reliable;
  }

  /** What may be wrong, each with what to try. */
  public List<String> warnings() {
    return warnings;
  }

  /** The table that the command line prints. */
  public String summary() {
    return summary;
  }

  /** The version of the algorithm's plugin that ran. */
  public String algorithmVersion() {
    return algorithmVersion;
  }

  /** How many gradients were evaluated. */
  public long gradients() {
    return gradients;
  }
}
