package org.alea.host.modes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.Evaluator;
import org.alea.diagnostics.Figures;
import org.alea.host.run.Run;
import org.alea.host.summary.Summary;
import org.jspecify.annotations.Nullable;

/** Holds a fit's draws against the modes that its starting points led to. */
public final class ModeCoverage {
  private static final int PROBES = 40;

  /** With that many probes, a basin's extent reaches about four sds each way. */
  private static final double WIDENING = 1.8;

  /** A mode is missed if it has under this part of the draws that its mass calls for. */
  private static final double LEAST_COVERAGE = 0.2;

  private static final int MODES_SHOWN = 4;

  private final Run run;
  private final Evaluator evaluator;
  private final Summary.Draws draws;

  /** The kept parameters, as places among the draws' columns. */
  private final int[] places;

  /** For these draws, whose last columns are those that the run keeps. */
  public ModeCoverage(Run run, Evaluator evaluator, Summary.Draws draws) {
    this.run = run;
    this.evaluator = evaluator;
    this.draws = draws;
    int first = draws.names().size() - run.columns().names().size();
    places = IntStream.range(first, first + run.columns().parameters()).toArray();
  }

  /**
   * Describes the modes, if several have mass and the draws miss one or have not mixed.
   *
   * @param ends where the chains ended, which may be in modes that no start led to
   * @param gradients what the search may spend on those
   */
  public Optional<String> doubt(
      ModeSearch search, List<double[]> ends, long gradients, boolean mixed) {
    if (search.count() == 0 || draws.count() == 0) {
      return Optional.empty();
    }
    List<Mode> reached = search.climbFrom(mixed ? ends.subList(0, 1) : ends, gradients);
    if (search.count() < 2) {
      return Optional.empty();
    }
    Map<Basin, Double> shares = search.shares();
    Map<Basin, Double> visited = new LinkedHashMap<>();
    boolean missed = false;
    for (Map.Entry<Basin, Double> each : shares.entrySet()) {
      double share = shareOfDraws(each.getKey());
      visited.put(each.getKey(), share);
      // The draws of a hierarchical model lie far from the very mode to which they lead.
      double least = reached.isEmpty() && shares.size() == 1 ? 0.01 : LEAST_COVERAGE;
      boolean own = shares.size() == 1 && reached.contains(each.getKey().mode());
      missed |=
          (share < least * each.getValue() && !own) || (places.length == 0 && shares.size() > 1);
    }
    return missed || (!mixed && shares.size() > 1)
        ? Optional.of(describe(shares, visited))
        : Optional.empty();
  }

  /** The smallest share, over the parameters, of draws within a basin's extent. */
  private double shareOfDraws(Basin basin) {
    double[] least = parameters(basin.mode().position());
    double[] greatest = least.clone();
    RandomGenerator random = run.streams(0).stream(0, "extent of a mode");
    for (int probe = 0; probe < PROBES; probe++) {
      double[] values = parameters(basin.draw(WIDENING, random));
      for (int i = 0; i < places.length; i++) {
        least[i] = values[i] < least[i] ? values[i] : least[i];
        greatest[i] = values[i] > greatest[i] ? values[i] : greatest[i];
      }
    }
    double[] inside = new double[places.length];
    draws.visit(
        places,
        1,
        (values, i) ->
            inside[i] =
                greatest[i] - least[i] <= 1e-9 * Math.abs(least[i])
                    ? values.length
                    : (double)
                        Arrays.stream(values)
                            .filter(x -> x >= least[i] && x <= greatest[i])
                            .count());
    return Arrays.stream(inside).min().orElse((double) draws.count()) / draws.count();
  }

  private double[] parameters(double[] position) {
    double[] outputs = run.columns().newOutputs();
    evaluator.outputs(position, run.streams(0).stream(0, "outputs"), outputs);
    double[] kept = new double[run.columns().names().size()];
    run.columns().select(outputs, kept, 0);
    return kept;
  }

  private String describe(Map<Basin, Double> shares, Map<Basin, Double> visited) {
    List<Basin> shown = new ArrayList<>(shares.keySet());
    shown.sort(Comparator.comparingDouble(basin -> -basin.logMass()));
    int column = mostTelling(shown);
    StringJoiner modes = new StringJoiner("; ");
    for (Basin basin : shown.subList(0, Math.min(MODES_SHOWN, shown.size()))) {
      String place =
          places.length == 0
              ? "one"
              : "one at %s = %s"
                  .formatted(
                      run.labels().named(run.columns().names().get(column)),
                      Figures.significant(parameters(basin.mode().position())[column], 3));
      String drawn =
          places.length == 0 ? "" : " and " + percent(visited.get(basin)) + " of the draws";
      modes.add(place + " has roughly " + percent(shares.get(basin)) + " of the mass" + drawn);
    }
    return "The posterior has several modes, and the draws don't weigh them rightly: "
        + modes
        + ". If labels can switch, order them. Otherwise try --algorithm tempering.";
  }

  private static String percent(@Nullable Double share) {
    return Math.round(100 * Objects.requireNonNull(share)) + "%";
  }

  /** The parameter in which the heaviest mode differs most from the next. */
  private int mostTelling(List<Basin> basins) {
    double[] one = parameters(basins.getFirst().mode().position());
    double[] other = parameters(basins.get(Math.min(1, basins.size() - 1)).mode().position());
    int best = 0;
    double largest = 0;
    for (int i = 0; i < places.length; i++) {
      double gap = Math.abs(one[i] - other[i]) / (1 + Math.abs(one[i]) + Math.abs(other[i]));
      if (gap > largest) {
        largest = gap;
        best = i;
      }
    }
    return best;
  }
}
