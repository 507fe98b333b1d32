package org.alea.criticism.sensitivity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.alea.api.SmoothedWeights;
import org.alea.diagnostics.ColumnChecks;
import org.alea.diagnostics.IndexSort;
import org.alea.host.run.Manifest;
import org.alea.host.summary.StoredFit;
import org.alea.host.summary.Summary;

/**
 * How far each parameter's posterior moves when the top-level priors or the likelihood are raised
 * to a power near 1 (Kallioinen, Paananen, Bürkner and Vehtari, 2024).
 */
public final class PowerScaling {
  private static final double POWER = 1.01;
  private static final double NOTICEABLE = 0.05;

  /**
   * One column's slopes of the cumulative Jensen-Shannon distance, by the log of the power to base
   * 2.
   *
   * @param name the column's
   * @param prior by the prior's power
   * @param likelihood by the likelihood's
   */
  public record Column(String name, double prior, double likelihood) {
    /** {@code conflict}, {@code weak-likelihood} or {@code none}. */
    public String diagnosis() {
      return !(prior >= NOTICEABLE)
          ? "none"
          : likelihood >= NOTICEABLE ? "conflict" : "weak-likelihood";
    }
  }

  private final List<Column> columns;
  private final List<String> warnings = new ArrayList<>();

  /** Scales a fit, whose draws can still be read, for some variables or else for its parameters. */
  public PowerScaling(StoredFit fit, Summary.Draws draws, List<String> variables) {
    int[] own = draws.placesOf("lprior");
    double[] prior =
        own.length == 1
            ? Arrays.stream(draws.byChain(own[0])).flatMapToDouble(Arrays::stream).toArray()
            : fit.logDensities(fit.views().topLevelPrior(), false);
    double[][] byPrior = weights(prior, "prior");
    double[][] byLikelihood =
        weights(fit.logDensities(fit.views().likelihood(false), false), "likelihood");
    List<String> wanted = variables.isEmpty() ? Manifest.parameters(fit.folder()) : variables;
    int[] places =
        wanted.stream().map(draws::placesOf).flatMapToInt(Arrays::stream).sorted().toArray();
    Column[] found = new Column[places.length];
    draws.visit(
        places,
        fit.threads(),
        (values, i) -> {
          fit.session().cancellation().check();
          int[] order = new IndexSort(values.length).ascending(values);
          found[i] =
              new Column(
                  draws.names().get(places[i]),
                  slope(values, order, byPrior),
                  slope(values, order, byLikelihood));
        });
    columns = List.of(found);
    if (!fit.reliable()) {
      warnings.add("The fit is unreliable, and so are these figures; 'alea summary' says why.");
    }
  }

  /** The weights of the draws under the lower power and under the higher. */
  private double[][] weights(double[] logDensity, String part) {
    double[][] both = new double[2][];
    for (double power : new double[] {1 / POWER, POWER}) {
      SmoothedWeights smoothed =
          SmoothedWeights.of(Arrays.stream(logDensity).map(x -> (power - 1) * x).toArray(), 1);
      both[power < 1 ? 0 : 1] = Arrays.stream(smoothed.logWeights()).map(Math::exp).toArray();
      if (power > 1 && !(smoothed.effectiveSampleSize() > 0.5 * logDensity.length)) {
        warnings.add(
            "The log " + part + " varies too much between draws for its figures to be exact.");
      }
    }
    return both;
  }

  private static double slope(double[] values, int[] order, double[][] weights) {
    double sum = 0;
    for (double[] each : weights) {
      sum += Math.max(distance(values, order, each, false), distance(values, order, each, true));
    }
    return sum / (2 * Math.log(POWER) / Math.log(2));
  }

  /** Between the plain and the weighted distribution functions, from one end or from the other. */
  private static double distance(double[] values, int[] order, double[] weights, boolean reversed) {
    int n = order.length;
    double divergence = 0;
    double bound = 0;
    double q = 0;
    for (int i = 0; i + 1 < n; i++) {
      int here = order[reversed ? n - 1 - i : i];
      double width = Math.abs(values[order[reversed ? n - 2 - i : i + 1]] - values[here]);
      double p = (i + 1.0) / n;
      q += weights[here];
      divergence +=
          width
              * (p * Math.log(2 * p / (p + q)) + (q > 0 ? q * Math.log(2 * q / (p + q)) : 0))
              / Math.log(2);
      bound += width * (p + q);
    }
    return bound == 0 ? 0 : Math.sqrt(Math.max(0, divergence) / bound);
  }

  /** In the order of the draws' columns. */
  public List<Column> columns() {
    return columns;
  }

  /** Why the figures may mislead. */
  public List<String> warnings() {
    return warnings;
  }

  /** What the diagnoses mean for this fit, a sentence or two each; none if all is well. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    Map.of(
            "conflict",
                "The prior and the data pull %s different ways. Check that prior, or widen it.",
            "weak-likelihood",
                "The data says little about %s, so the result there is mostly the prior's.")
        .forEach(
            (diagnosis, sentence) -> {
              List<String> names =
                  columns.stream()
                      .filter(it -> it.diagnosis().equals(diagnosis))
                      .map(Column::name)
                      .toList();
              if (!names.isEmpty()) {
                findings.add(sentence.formatted(ColumnChecks.some(names)));
              }
            });
    findings.sort(Comparator.reverseOrder());
    return findings;
  }
}
