package org.alea.criticism.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.LeftOut;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.work.Console;
import org.jspecify.annotations.Nullable;

/** One fit's leave-one-out estimates. */
public final class CrossValidation {
  private static final int FEWEST_DRAWS = 25;
  private static final int MOST_LISTED = 5;
  private static final int MOST_MATCHED = 50;

  final Path folder;
  final double relativeEfficiency;

  /** The rows that moment matching has mended, and those that were fitted again. */
  final List<Integer> matched = new ArrayList<>();

  final List<Integer> refitted = new ArrayList<>();

  private final long draws;
  private final List<String> doubts = new ArrayList<>();
  private final List<String> columns;
  private final LeftOut[] points;
  private final LeftOut[] smoothed;
  private @Nullable Observations observations;

  /** Scores the draws of a folder, by its own variable if it has one, and else by its program. */
  public CrossValidation(Path folder, StoredSummary stored, Options options, Session session) {
    this.folder = folder;
    String variable = options.get(Compare.VARIABLE);
    Summary.Draws all = stored.summary().draws();
    draws = all.count();
    if (draws < FEWEST_DRAWS) {
      throw new InputException(
          "%s: cross-validation needs at least %d draws, found %d"
              .formatted(folder, FEWEST_DRAWS, draws));
    }
    relativeEfficiency =
        options.has(Compare.R_EFF) ? options.get(Compare.R_EFF) : efficiency(stored, variable);
    int[] places = all.placesOf(variable);
    columns = Arrays.stream(places).mapToObj(all.names()::get).toList();
    boolean own = Files.exists(folder.resolve(Manifest.FILE));
    if (places.length == 0 && (!own || options.has(Compare.VARIABLE))) {
      throw new InputException(
          "%s has no '%s'. Give the model a generated quantity of that name, with the log likelihood of each observation, or name another with --variable"
              .formatted(folder, variable));
    }
    StoredFit fit =
        own && places.length == 0
            ? new StoredFit(folder, session).with(options).requirePosterior("cross-validation")
            : null;
    if (fit != null) {
      observations = new Observations(fit, fit.views().pointwise());
      points = StreamedRows.of(fit, fit.views().pointwise(), relativeEfficiency);
    } else {
      points = ofColumns(all, places, options, session);
      fit = own ? agreeing(all, places, options, session) : null;
    }
    check(stored);
    smoothed = points.clone();
    if (fit != null && stored.markovChains() && !doubtful().isEmpty()) {
      mend(fit, options);
    }
  }

  private LeftOut[] ofColumns(Summary.Draws all, int[] places, Options options, Session session) {
    LeftOut[] estimates = new LeftOut[places.length];
    all.visit(
        places,
        options.get(ModelOptions.THREADS),
        (values, i) -> {
          session.cancellation().check();
          boolean finite = Arrays.stream(values).allMatch(Double::isFinite);
          estimates[i] =
              finite
                  ? LeftOut.of(values, relativeEfficiency)
                  : new LeftOut(Double.NaN, Double.NaN, Double.NaN);
        });
    return estimates;
  }

  /** The fit, if it can be opened and its program's rows are those of its own variable. */
  private @Nullable StoredFit agreeing(
      Summary.Draws all, int[] places, Options options, Session session) {
    if (Boolean.TRUE.equals(
        Manifest.read(folder).get("options").get(ModelOptions.PRIOR_ONLY.name()).tree())) {
      new StoredFit(folder, session).requirePosterior("cross-validation");
    }
    try {
      StoredFit fit = new StoredFit(folder, session).with(options);
      Views.Pointwise view = fit.views().pointwise();
      double[] rows = new double[view.rows()];
      try (Views.Pointwise.RowEvaluator evaluator = view.open()) {
        evaluator.logLikelihoods(fit.points().getFirst(), rows);
      }
      double[][] first =
          all.chains().getFirst().columns(places[0], places[places.length - 1] + 1, 1);
      boolean same =
          rows.length == first.length
              && IntStream.range(0, rows.length)
                  .allMatch(i -> Math.abs(rows[i] - first[i][0]) <= 1e-6 * (1 + Math.abs(rows[i])));
      observations = same ? new Observations(fit, view) : null;
      return same ? fit : null;
    } catch (InputException withoutView) {
      return null;
    }
  }

  private void check(StoredSummary stored) {
    if (points.length == 0) {
      throw new InputException(folder + ": the program observes nothing");
    }
    for (int i = 0; i < points.length; i++) {
      if (Double.isNaN(points[i].elpd())) {
        throw new InputException(
            "%s: the log likelihood of %s is NaN or infinite in some draws"
                .formatted(folder, name(i)));
      }
    }
    if (stored.verdict().equals("unreliable")) {
      doubts.add("the fit is unreliable, and so is its score; 'alea summary' says why");
    } else if (!stored.markovChains()) {
      doubts.add("no sampler made these draws, so the score is only as good as they are");
    }
    if (points.length == 1) {
      doubts.add("the log likelihood is one number; it needs an element for each observation");
    }
  }

  private void mend(StoredFit fit, Options options) {
    Views.Pointwise view = fit.views().pointwise();
    Console console = fit.session().console();
    List<Integer> rows =
        doubtful().stream()
            .limit(options.get(Compare.MATCHING).equals("on") ? MOST_MATCHED : 0)
            .toList();
    if (!rows.isEmpty()) {
      MomentMatching matching = new MomentMatching(fit, view, relativeEfficiency);
      for (int row : rows) {
        console.progress("moment matching", rows.indexOf(row), rows.size());
        matching.of(row, points[row]).ifPresent(better -> replace(row, better, matched));
      }
    }
    console.progressEnded();
    rows = doubtful().stream().limit(options.get(Compare.REFITS)).toList();
    for (int row : rows) {
      console.progress("refitting", rows.indexOf(row), rows.size());
      try {
        WithoutRow.refit(fit, view, row, points[row])
            .ifPresent(exact -> replace(row, exact, refitted));
      } catch (InferenceException e) {
        doubts.add("the fit without " + name(row) + " failed: " + e.getMessage());
      }
    }
    console.progressEnded();
  }

  private void replace(int row, LeftOut better, List<Integer> mended) {
    points[row] = better;
    mended.add(row);
  }

  /** As ArviZ has it: from every other column of the model, and 1 for a single chain. */
  private static double efficiency(StoredSummary stored, String variable) {
    Summary.Draws draws = stored.summary().draws();
    List<ColumnSummary> others =
        stored.summary().columns().stream()
            .filter(
                column -> !List.of("lp__", variable).contains(Summary.variableOf(column.name())))
            .toList();
    return draws.chains().size() == 1 ? 1 : LeftOut.relativeEfficiency(others, draws.count());
  }

  /** A row as the user knows it. */
  public String name(int row) {
    return observations != null ? observations.name(row) : columns.get(row);
  }

  Optional<Observations> observations() {
    return Optional.ofNullable(observations);
  }

  /** Each row's estimate by importance sampling alone. */
  public List<LeftOut> smoothed() {
    return List.of(smoothed);
  }

  double[] elpds() {
    return Arrays.stream(points).mapToDouble(LeftOut::elpd).toArray();
  }

  double elpd() {
    return Arrays.stream(elpds()).sum();
  }

  double effectiveParameters() {
    return Arrays.stream(points).mapToDouble(LeftOut::penalty).sum();
  }

  /** The observations whose k is still too large, the worst first. */
  public List<Integer> doubtful() {
    return IntStream.range(0, points.length)
        .filter(i -> points[i].paretoK() > LeftOut.largestGoodK(draws))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -points[i].paretoK()))
        .toList();
  }

  /** Some rows with their k. */
  String listed(List<Integer> rows) {
    return rows.stream()
            .limit(MOST_LISTED)
            .map(i -> String.format(Locale.ROOT, "%s (k %.2f)", name(i), smoothed[i].paretoK()))
            .collect(Collectors.joining("; "))
        + (rows.size() > MOST_LISTED ? "; and " + (rows.size() - MOST_LISTED) + " more" : "");
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>(doubts);
    List<Integer> doubtful = doubtful();
    if (!doubtful.isEmpty()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "Pareto k is above %.2f for %d of %d observations, so the score may be too good: %s."
                  + " Each sways the fit; check them for errors, or try a likelihood with heavier"
                  + " tails%s",
              LeftOut.largestGoodK(draws),
              doubtful.size(),
              points.length,
              listed(doubtful),
              observations == null ? "" : ", or more --refits"));
    }
    return warnings.stream().map(warning -> folder + ": " + warning + ".").toList();
  }
}
