package org.alea.host.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.alea.api.Explanation;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Figures;
import org.alea.host.run.Run;
import org.alea.host.summary.Summary;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/** Says where an unreliable fit went wrong, and what to try for this model. */
final class TroubleSpots {
  private static final int MOST_COLUMNS = 2000;

  /** Standard errors by which divergent draws must lie to one side. */
  private static final double TELLING = 3.5;

  private static final double RIDGE = 0.95;
  private static final double FUNNEL = 0.7;

  private final Run run;
  private final Summary summary;
  private final Summary.Draws draws;

  /** The kept parameters, as places among the draws' columns; small variables first. */
  private final int[] places;

  TroubleSpots(Run run, Summary summary) {
    this.run = run;
    this.summary = summary;
    draws = summary.draws();
    int first = draws.names().size() - run.columns().names().size();
    Map<String, Integer> sizes = new HashMap<>();
    run.model().variables().forEach(it -> sizes.put(it.name(), it.size()));
    places =
        IntStream.range(first, first + run.columns().parameters())
            .boxed()
            .sorted(
                Comparator.comparing(
                    i -> sizes.getOrDefault(Summary.variableOf(draws.names().get(i)), 0)))
            .limit(MOST_COLUMNS)
            .mapToInt(i -> i)
            .sorted()
            .toArray();
  }

  /**
   * A sentence on the divergences, and one on the column that mixes worst, where there is cause.
   *
   * @param rejection why the model rejected a point after warm-up, if it did
   */
  List<String> find(Supplier<Optional<String>> rejection) {
    List<String> found = new ArrayList<>();
    int divergent = draws.names().indexOf("divergent__");
    if (divergent >= 0 && Arrays.stream(column(divergent)).anyMatch(each -> each > 0)) {
      rejection.get().map(TroubleSpots::wall).ifPresent(found::add);
      divergences(column(divergent)).ifPresent(found::add);
    }
    slowest().ifPresent(found::add);
    return found;
  }

  private double[] column(int place) {
    return Arrays.stream(draws.byChain(place)).flatMapToDouble(Arrays::stream).toArray();
  }

  private static String wall(String reason) {
    return "Trajectories ran into points that the model rejects: "
        + reason.lines().findFirst().orElse("")
        + ". Declare bounds that keep the parameters where that holds, or use a link function.";
  }

  private Optional<String> divergences(double[] divergent) {
    int[] hits = IntStream.range(0, divergent.length).filter(i -> divergent[i] > 0).toArray();
    double[] scores = new double[places.length];
    draws.visit(
        places,
        1,
        (values, k) -> {
          double[] sorted = Arrays.stream(values).sorted().toArray();
          for (int hit : hits) {
            double rank =
                (Math.abs(Arrays.binarySearch(sorted, values[hit])) + 0.5) / sorted.length;
            scores[k] += sorted[0] < sorted[sorted.length - 1] ? rank - 0.5 : 0;
          }
          scores[k] *= Math.sqrt(12.0 / hits.length);
        });
    int worst = largest(scores);
    if (worst < 0) {
      return Optional.empty();
    }
    double[] values = column(places[worst]);
    String where =
        "%s is %s, of %s in all draws"
            .formatted(
                named(places[worst]),
                range(Arrays.stream(hits).mapToDouble(i -> values[i]).toArray()),
                range(values));
    if (Math.abs(scores[worst]) < TELLING) {
      return Optional.of(
          "The divergences are too few or too scattered to place firmly; they lean to where %s."
              .formatted(where));
    }
    boolean nearZero = scores[worst] < 0 && Arrays.stream(values).allMatch(each -> each > 0);
    return Optional.of(
        "The divergences gather where %s. Give it a prior with less weight %s."
            .formatted(
                where,
                nearZero ? "near zero, such as gamma(2, ...), if it is a scale" : "at that end"));
  }

  private Optional<String> slowest() {
    Set<String> names = new HashSet<>();
    Arrays.stream(places).forEach(place -> names.add(draws.names().get(place)));
    ColumnSummary worst =
        summary.columns().stream()
            .filter(it -> names.contains(it.name()) && it.varies())
            .min(Comparator.comparingDouble(ColumnSummary::essBulk))
            .orElse(null);
    if (worst == null || worst.essBulk() >= 0.1 * draws.count()) {
      return Optional.empty();
    }
    int place = draws.names().indexOf(worst.name());
    double[] own = column(place);
    double[] correlations = new double[places.length];
    draws.visit(
        places,
        1,
        (values, k) -> correlations[k] = places[k] == place ? 0 : correlation(own, values));
    int partner = largest(correlations);
    double[][] chains = draws.byChain(place);
    Arrays.sort(chains, Comparator.comparingDouble(chain -> quantile(chain, 0.5)));
    String start = "The slowest parameter is %s, over %s".formatted(named(place), range(own));
    if (quantile(chains[0], 0.95) < quantile(chains[chains.length - 1], 0.05)) {
      return Optional.of(
          "%s: one chain stays at %s and another at %s. If these are modes, order or constrain it,"
                  .formatted(start, range(chains[0]), range(chains[chains.length - 1]))
              + " or try --algorithm tempering; if it drifts, give it a proper prior.");
    } else if (partner >= 0 && Math.abs(correlations[partner]) > RIDGE) {
      return Optional.of(
          "%s. Its correlation with %s is %s, so the data fix only a combination of the two."
                  .formatted(start, named(places[partner]), Figures.fixed(correlations[partner], 2))
              + " Give one of them a tighter prior, or remove it.");
    } else if (Math.abs(correlation(own, column(0))) > FUNNEL) {
      return Optional.of(
          start
              + ". The log density moves with it, as with a scale of many other parameters."
              + " Write those as this scale times standard ones, or give it a tighter prior.");
    }
    return Optional.of(start + ". A tighter prior on it may help, or more --draws.");
  }

  private String named(int place) {
    String name = draws.names().get(place);
    int line =
        run.model()
            .capability(Explanation.class)
            .map(it -> it.lineOf(Summary.variableOf(name)))
            .orElse(0);
    return run.labels().named(name) + (line > 0 ? " (line " + line + ")" : "");
  }

  private static int largest(double[] scores) {
    int best = -1;
    for (int i = 0; i < scores.length; i++) {
      best = Math.abs(scores[i]) > (best < 0 ? 0 : Math.abs(scores[best])) ? i : best;
    }
    return best;
  }

  private static double correlation(double[] a, double[] b) {
    return new PearsonsCorrelation().correlation(a, b);
  }

  private static double quantile(double[] values, double share) {
    return StatUtils.percentile(values, 100 * share);
  }

  private static String range(double[] values) {
    String low = Figures.significant(quantile(values, 0.05), 2);
    String high = Figures.significant(quantile(values, 0.95), 2);
    return low.equals(high) ? low : low + " to " + high;
  }
}
