package org.alea.criticism.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.LeftOut;
import org.alea.host.model.ModelOptions;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.work.Cancellation;

/**
 * One fit's leave-one-out estimates.
 *
 * @param folder the fit, as the user named it
 * @param columns the columns of its log likelihood
 * @param points an estimate for each of them
 * @param draws the number of draws behind them
 * @param relativeEfficiency what those draws were taken to be worth
 * @param doubts why the draws may mislead
 */
record CrossValidation(
    Path folder,
    List<String> columns,
    List<LeftOut> points,
    long draws,
    double relativeEfficiency,
    List<String> doubts) {
  private static final int FEWEST_DRAWS = 25;
  private static final int MOST_LISTED = 5;

  static CrossValidation of(Path folder, StoredSummary stored, Options options, Cancellation stop) {
    String variable = options.get(Comparison.VARIABLE);
    Summary.Draws draws = stored.summary().draws();
    int[] places = draws.placesOf(variable);
    if (places.length == 0) {
      throw new InputException(
          ("%s has no '%s'. Give the model a generated quantity of that name, with the log"
                  + " likelihood of each observation, or name another with --variable")
              .formatted(folder, variable));
    }
    if (draws.count() < FEWEST_DRAWS) {
      throw new InputException(
          "%s: cross-validation needs at least %d draws, found %d"
              .formatted(folder, FEWEST_DRAWS, draws.count()));
    }
    double efficiency =
        options.has(Comparison.R_EFF)
            ? options.get(Comparison.R_EFF)
            : efficiency(stored, variable);
    LeftOut[] points = new LeftOut[places.length];
    draws.visit(
        places,
        options.get(ModelOptions.THREADS),
        (values, i) -> {
          stop.check();
          if (!Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new InputException(
                "%s: %s is NaN or infinite in some draws"
                    .formatted(folder, draws.names().get(places[i])));
          }
          points[i] = LeftOut.of(values, efficiency);
        });
    List<String> doubts = new ArrayList<>();
    if (stored.verdict().equals("unreliable")) {
      doubts.add("the fit is unreliable, and so is its score; 'alea summary' says why");
    } else if (!stored.markovChains()) {
      doubts.add("no sampler made these draws, so the score is only as good as they are");
    }
    if (places.length == 1) {
      doubts.add("'" + variable + "' is one number; it needs an element for each observation");
    }
    List<String> columns = Arrays.stream(places).mapToObj(draws.names()::get).toList();
    return new CrossValidation(folder, columns, List.of(points), draws.count(), efficiency, doubts);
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

  double[] elpds() {
    return points.stream().mapToDouble(LeftOut::elpd).toArray();
  }

  double elpd() {
    return Arrays.stream(elpds()).sum();
  }

  double effectiveParameters() {
    return points.stream().mapToDouble(LeftOut::penalty).sum();
  }

  /** The observations whose k is too large, the worst first. */
  List<Integer> doubtful() {
    return IntStream.range(0, points.size())
        .filter(i -> points.get(i).paretoK() > LeftOut.largestGoodK(draws))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -points.get(i).paretoK()))
        .toList();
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
                  + " tails",
              LeftOut.largestGoodK(draws),
              doubtful.size(),
              points.size(),
              doubtful.stream()
                  .limit(MOST_LISTED)
                  .map(
                      i ->
                          String.format(
                              Locale.ROOT, "%s (%.2f)", columns.get(i), points.get(i).paretoK()))
                  .collect(Collectors.joining(", "))));
    }
    return warnings.stream().map(warning -> folder + ": " + warning + ".").toList();
  }
}
