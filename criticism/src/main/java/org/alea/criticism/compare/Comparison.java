package org.alea.criticism.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.binding.Observed;
import org.alea.diagnostics.LeftOut;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.CsvText;
import org.alea.formats.table.Names;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Cancellation;

/** Fits of the same observations, ranked by how well each predicts those it has not seen. */
public final class Comparison {
  static final Option<String> VARIABLE =
      Option.text("variable", "log_lik", "The variable with each observation's log likelihood");
  static final Option<Double> R_EFF =
      Option.real("r-eff", 1, "Effective draws over all draws; estimated if not given").above(0);

  /** What a comparison takes. */
  public static final List<Option<?>> OPTIONS = List.of(VARIABLE, R_EFF, ModelOptions.THREADS);

  private static final List<String> HEADINGS =
      List.of("elpd_loo", "se", "elpd_diff", "se_diff", "p_loo", "high_k");

  private final List<CrossValidation> ranked = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /** Reads and scores the fits, one after another. */
  public Comparison(List<Path> fits, Options options, Cancellation cancellation) {
    for (Path fit : fits) {
      ranked.add(
          StoredSummary.with(
              List.of(fit),
              options.get(ModelOptions.THREADS),
              cancellation,
              stored -> CrossValidation.of(fit, stored, options, cancellation)));
      checkSameObservations(ranked.getFirst(), ranked.getLast());
    }
    ranked.sort(Comparator.comparingDouble(fit -> -fit.elpd()));
    ranked.forEach(fit -> warnings.addAll(fit.warnings()));
  }

  private void checkSameObservations(CrossValidation first, CrossValidation other) {
    if (first.points().size() != other.points().size()) {
      throw new InputException(
          "%s has %d observations and %s has %d; only fits of the same observations compare"
              .formatted(
                  first.folder(), first.points().size(), other.folder(), other.points().size()));
    }
    Map<String, double[]> theirs = Observed.read(other.folder()).byReplicate();
    Map<String, double[]> ours = Observed.read(first.folder()).byReplicate();
    List<String> shared = ours.keySet().stream().filter(theirs::containsKey).toList();
    Set<String> files = dataFiles(first.folder());
    Set<String> otherFiles = dataFiles(other.folder());
    boolean differ =
        shared.isEmpty()
            ? !files.isEmpty() && !otherFiles.isEmpty() && Collections.disjoint(files, otherFiles)
            : shared.stream().anyMatch(name -> !Arrays.equals(ours.get(name), theirs.get(name)));
    if (differ) {
      warnings.add(
          ("%s and %s were fitted to different data. The comparison holds only for the same"
                  + " observations, in the same order and on the same scale.")
              .formatted(first.folder(), other.folder()));
    }
  }

  private static Set<String> dataFiles(Path fit) {
    if (!Files.exists(fit.resolve(Manifest.FILE))) {
      return Set.of();
    }
    return Manifest.inputs(Manifest.read(fit)).stream()
        .filter(input -> input.role().equals("data"))
        .map(Fingerprint::sha256)
        .collect(Collectors.toSet());
  }

  /** What may make the ranking wrong. */
  public List<String> warnings() {
    return warnings;
  }

  private double[] figures(CrossValidation fit) {
    double[] best = ranked.getFirst().elpds();
    double[] differences = fit.elpds();
    Arrays.setAll(differences, i -> differences[i] - best[i]);
    return new double[] {
      fit.elpd(),
      LeftOut.standardError(fit.elpds(), 1),
      Arrays.stream(differences).sum(),
      LeftOut.standardError(differences, 0),
      fit.effectiveParameters(),
      fit.doubtful().size()
    };
  }

  /** The table, best first, and what to make of it. */
  public String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of(""), HEADINGS.stream()).toList());
    for (CrossValidation fit : ranked) {
      List<String> cells = new ArrayList<>(List.of(Names.printable(fit.folder().toString())));
      double[] figures = figures(fit);
      for (int i = 0; i < figures.length; i++) {
        cells.add(String.format(Locale.ROOT, i + 1 < figures.length ? "%.1f" : "%.0f", figures[i]));
      }
      rows.add(cells);
    }
    return SummaryTable.align(rows) + (ranked.size() > 1 ? "\n" + conclusion() + "\n" : "");
  }

  private String conclusion() {
    double[] second = figures(ranked.get(1));
    String best = Names.printable(ranked.getFirst().folder().toString());
    String next = Names.printable(ranked.get(1).folder().toString());
    // Below 4 the standard error of a difference is itself unreliable, and the difference is small.
    return -second[2] > Math.max(4, 2 * second[3])
        ? "%s predicts better than %s, by more than two standard errors.".formatted(best, next)
        : "The data can't tell %s from %s: they differ by under 4, or under two standard errors."
            .formatted(best, next);
  }

  /** The table at full precision. */
  public String csv() {
    StringBuilder text = new StringBuilder("fit," + String.join(",", HEADINGS) + "\n");
    for (CrossValidation fit : ranked) {
      text.append(CsvText.cell(fit.folder().toString()));
      for (double figure : figures(fit)) {
        CsvText.appendNumber(text.append(','), figure);
      }
      text.append('\n');
    }
    return text.toString();
  }

  /** What {@code compare --json} prints. */
  public Map<String, Object> tree() {
    List<Object> fits = new ArrayList<>();
    for (CrossValidation fit : ranked) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("fit", fit.folder().toString());
      double[] figures = figures(fit);
      for (int i = 0; i + 1 < figures.length; i++) {
        fields.put(HEADINGS.get(i), figures[i]);
      }
      fields.put(HEADINGS.getLast(), fit.doubtful().size());
      fields.put("r_eff", fit.relativeEfficiency());
      fields.put("elpd_i", fit.elpds());
      fields.put("pareto_k", fit.points().stream().mapToDouble(LeftOut::paretoK).toArray());
      fits.add(fields);
    }
    return new TreeMap<>(Map.of("format", 1, "fits", fits, "warnings", warnings));
  }
}
