package org.alea.criticism.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.DataValue;
import org.alea.api.Options;
import org.alea.criticism.assessment.Assessment;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.LeftOut;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.table.Names;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredSummary;

/** Fits of the same observations, ranked by how well each predicts those it has not seen. */
final class Comparison {
  private static final List<String> HEADINGS =
      List.of("elpd_loo", "se", "elpd_diff", "se_diff", "p_loo", "high_k", "weight");
  private static final int MOST_STACKING_STEPS = 5000;

  private final List<CrossValidation> given = new ArrayList<>();
  private final List<CrossValidation> ranked;
  private final Map<CrossValidation, double[]> figures = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** Reads and scores the fits, one after another. */
  Comparison(List<Path> fits, Options options, Session session) {
    for (Path fit : fits) {
      given.add(
          StoredSummary.with(
              List.of(fit),
              options.get(ModelOptions.THREADS),
              session.cancellation(),
              stored -> new CrossValidation(fit, stored, options, session)));
      if (given.size() > 1) {
        SameOutcomes.check(given.getFirst(), given.getLast()).ifPresent(warnings::add);
      }
    }
    ranked = given.stream().sorted(Comparator.comparingDouble(fit -> -fit.elpd())).toList();
    ranked.forEach(fit -> warnings.addAll(fit.warnings()));
    boolean alignable =
        ranked.size() > 1 && ranked.stream().allMatch(fit -> fit.observations().isPresent());
    double[][] elpds =
        ranked.stream().map(fit -> alignable ? aligned(fit) : fit.elpds()).toArray(double[][]::new);
    double[] weights = stacking(elpds);
    for (int k = 0; k < elpds.length; k++) {
      double[] differences = elpds[k].clone();
      Arrays.setAll(differences, i -> differences[i] - elpds[0][i]);
      CrossValidation fit = ranked.get(k);
      figures.put(
          fit,
          new double[] {
            fit.elpd(),
            LeftOut.standardError(elpds[k], 1),
            Arrays.stream(differences).sum(),
            LeftOut.standardError(differences, 0),
            fit.effectiveParameters(),
            fit.doubtful().size(),
            weights[k]
          });
    }
  }

  private static double[] aligned(CrossValidation fit) {
    double[] own = fit.elpds();
    return Arrays.stream(SameOutcomes.order(fit)).mapToDouble(i -> own[i]).toArray();
  }

  /** The mixture of the fits that predicts best (Yao, Vehtari, Simpson and Gelman, 2018), by EM. */
  private static double[] stacking(double[][] elpds) {
    int rows = elpds[0].length;
    double[][] densities = new double[rows][];
    Arrays.setAll(
        densities,
        i -> {
          double best = Arrays.stream(elpds).mapToDouble(each -> each[i]).max().orElseThrow();
          return Arrays.stream(elpds).mapToDouble(each -> Math.exp(each[i] - best)).toArray();
        });
    double[] weights = new double[elpds.length];
    Arrays.fill(weights, 1.0 / weights.length);
    double change = 1;
    for (int step = 0; step < MOST_STACKING_STEPS && change > 1e-9; step++) {
      double[] gains = new double[weights.length];
      for (double[] row : densities) {
        double mixed = 0;
        for (int k = 0; k < row.length; k++) {
          mixed += weights[k] * row[k];
        }
        for (int k = 0; k < row.length; k++) {
          gains[k] += row[k] / mixed / rows;
        }
      }
      change =
          IntStream.range(0, gains.length)
              .mapToDouble(k -> weights[k] * Math.abs(gains[k] - 1))
              .sum();
      Arrays.setAll(weights, k -> weights[k] * gains[k]);
    }
    return weights;
  }

  private double[] figures(CrossValidation fit) {
    return Objects.requireNonNull(figures.get(fit));
  }

  Assessment assessment() {
    Map<String, DataValue> numbers = new LinkedHashMap<>();
    for (String heading : HEADINGS) {
      numbers.put(
          heading,
          DataValue.of(
              given.stream()
                  .mapToDouble(fit -> figures(fit)[HEADINGS.indexOf(heading)])
                  .toArray()));
    }
    numbers.put("best", DataValue.of(given.indexOf(ranked.getFirst()) + 1));
    String csv =
        Assessment.csv(
            Stream.concat(Stream.of("fit"), HEADINGS.stream()).toList(),
            ranked.stream().map(fit -> fit.folder.toString()).toList(),
            List.copyOf(figures.values()));
    return new Assessment(text(), csv, tree(), numbers, warnings);
  }

  /** The table, best first, and what to make of it. */
  private String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of(""), HEADINGS.stream()).toList());
    StringBuilder notes = new StringBuilder();
    for (CrossValidation fit : ranked) {
      String name = Names.printable(fit.folder.toString());
      List<String> cells = new ArrayList<>(List.of(name));
      for (int i = 0; i < HEADINGS.size(); i++) {
        cells.add(
            Figures.fixed(
                figures(fit)[i],
                HEADINGS.get(i).equals("high_k") ? 0 : HEADINGS.get(i).equals("weight") ? 2 : 1));
      }
      rows.add(cells);
      notes.append(
          fit.matched.isEmpty()
              ? ""
              : name + ": the draws were moved to score " + fit.listed(fit.matched) + ".\n");
      notes.append(
          fit.refitted.isEmpty()
              ? ""
              : name + ": it was fitted again to score " + fit.listed(fit.refitted) + ".\n");
    }
    notes.append(ranked.size() > 1 ? conclusion() + "\n" : "");
    return SummaryTable.align(rows) + (notes.isEmpty() ? "" : "\n" + notes);
  }

  private String conclusion() {
    double[] second = figures(ranked.get(1));
    String best = Names.printable(ranked.getFirst().folder.toString());
    String next = Names.printable(ranked.get(1).folder.toString());
    // Below 4 the standard error of a difference is itself unreliable, and the difference is small.
    return -second[2] > Math.max(4, 2 * second[3])
        ? "%s predicts better than %s, by more than two standard errors.".formatted(best, next)
        : "The data can't tell %s from %s: they differ by under 4, or under two standard errors."
            .formatted(best, next);
  }

  private Map<String, Object> tree() {
    List<Object> fits = new ArrayList<>();
    for (CrossValidation fit : ranked) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("fit", fit.folder.toString());
      HEADINGS.forEach(heading -> fields.put(heading, figures(fit)[HEADINGS.indexOf(heading)]));
      fields.put("high_k", fit.doubtful().size());
      fields.put("r_eff", fit.relativeEfficiency);
      fields.put("elpd_i", fit.elpds());
      fields.put("pareto_k", fit.smoothed().stream().mapToDouble(LeftOut::paretoK).toArray());
      fields.put("moment_matched", fit.matched.stream().map(row -> row + 1).toList());
      fields.put("refitted", fit.refitted.stream().map(row -> row + 1).toList());
      fits.add(fields);
    }
    return new TreeMap<>(Map.of("format", 1, "fits", fits, "warnings", warnings));
  }
}
