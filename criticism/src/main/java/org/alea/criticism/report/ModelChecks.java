package org.alea.criticism.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.binding.BoundData;
import org.alea.binding.Observed;
import org.alea.criticism.assessment.PriorDraws;
import org.alea.criticism.compare.Compare;
import org.alea.criticism.compare.CrossValidation;
import org.alea.criticism.sensitivity.PowerScaling;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.Grid;
import org.alea.diagnostics.LeftOut;
import org.alea.diagnostics.Moments;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.run.Session;
import org.alea.host.summary.DrawStore;
import org.alea.host.summary.StoredFit;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a report that ask whether the model suits the data. Where a program doesn't allow
 * one, its section says why.
 */
final class ModelChecks {
  private static final int REPLICATES = 1000;
  private static final int NUMBERS_REPLICATED = 40_000_000;
  private static final int FEWEST_REPLICATES = 40;
  private static final int PRIOR_DRAWS = 2000;
  private static final int ROWS_SHOWN = 12;

  /** What needs attention, a sentence or two each. */
  final List<String> findings = new ArrayList<>();

  private final Path folder;
  private final StoredSummary stored;
  private final Options options;
  private final Session session;
  private final Map<String, Object> numbers;
  private final List<Object> checks = new ArrayList<>();
  private final List<Object> pits = new ArrayList<>();
  private @Nullable StoredFit opened;

  /** Adds to the numbers of the page. */
  ModelChecks(
      Path folder,
      StoredSummary stored,
      Options options,
      Session session,
      Map<String, Object> numbers) {
    this.folder = folder;
    this.stored = stored;
    this.options = options;
    this.session = session;
    this.numbers = numbers;
    numbers.put("checks", checks);
    numbers.put("pits", pits);
  }

  private StoredFit fit() {
    if (opened == null) {
      opened = new StoredFit(folder, session).with(options);
    }
    return opened;
  }

  private static String section(String id, String heading, Supplier<String> body) {
    try {
      return Html.section(id, heading, body.get());
    } catch (InputException e) {
      // A report is often passed on, so it names no folder.
      String reason =
          Objects.requireNonNull(e.getMessage()).replaceAll("(?<![^\\s'])[^\\s']*/", "");
      return Html.section(id, heading, Html.hint("Left out: " + reason));
    }
  }

  /** The sections, with the prior beside the posterior for some columns. */
  String sections(List<ColumnSummary> plotted) {
    boolean priorOnly =
        Boolean.TRUE.equals(new Provenance(folder).option(ModelOptions.PRIOR_ONLY.name()));
    String predictive =
        section(
            "checks", (priorOnly ? "Prior" : "Posterior") + " predictive checks", this::predictive);
    if (priorOnly || !Files.exists(folder.resolve(Manifest.FILE))) {
      findings.clear();
      return predictive;
    }
    return predictive
        + (pits.isEmpty() ? "" : Html.section("pit", "LOO-PIT", Html.hint(LeftOutRanks.HINT)))
        + section("influence", "Influential observations", this::influence)
        + section("priors", "Prior and posterior", () -> priors(plotted))
        + section("sensitivity", "Sensitivity to the prior", this::sensitivity);
  }

  private String predictive() {
    Summary.Draws draws = stored.summary().draws();
    Set<String> own = new HashSet<>();
    Observed.read(folder)
        .byReplicate()
        .forEach(
            (replicate, observed) -> {
              if (draws.placesOf(replicate).length == observed.length) {
                own.add(Observed.original(replicate));
                check(
                    new Outcomes(
                        Observed.original(replicate),
                        replicate,
                        observed,
                        draws,
                        draws.placesOf(replicate)));
              }
            });
    try {
      replicate(own);
    } catch (InputException e) {
      if (own.isEmpty()) {
        throw e;
      }
    }
    return Html.hint(
        "The data is black, and what the model simulates is blue. A model that suits the data could"
            + " have made it.");
  }

  /** Draws every observed variable, and checks those that the program does not replicate itself. */
  private void replicate(Set<String> own) {
    Views.Replicates replicates =
        fit().isPriorOnly() ? fit().views().simulations() : fit().views().replicates();
    List<String> names =
        replicates.variables().stream().flatMap(variable -> variable.columns().stream()).toList();
    List<double[]> all = fit().points();
    if (NUMBERS_REPLICATED / Math.max(1, names.size()) < FEWEST_REPLICATES) {
      throw new InputException(
          "there are more than " + NUMBERS_REPLICATED / FEWEST_REPLICATES + " observations");
    }
    int count = Math.min(REPLICATES, NUMBERS_REPLICATED / Math.max(1, names.size()));
    List<double[]> points = new ArrayList<>();
    Views.Replicates.Generator generator = replicates.open();
    RandomStreams streams = new RandomStreams(ModelOptions.seed(fit().options()), 0);
    double[] row = new double[names.size()];
    try (DrawStore store = new DrawStore(names.size(), folder)) {
      for (int i = 0; i < count; i++) {
        session.console().progress("replicating", i, count);
        double[] point = all.get((int) ((long) i * all.size() / count));
        if (generator.draw(point, streams.stream(i, "replicates"), row)) {
          store.append(row);
          points.add(point);
        }
      }
      session.console().progressEnded();
      if (points.size() < FEWEST_REPLICATES) {
        throw new InputException(
            "the observations' distribution rejects its arguments in nearly all draws");
      }
      Summary.Draws draws = new Summary.Draws(names, List.of(store), store.rows(), 0);
      for (Variable variable : replicates.variables()) {
        check(variable, draws, row, points, own);
      }
    }
  }

  private void check(
      Variable variable,
      Summary.Draws draws,
      double[] any,
      List<double[]> points,
      Set<String> own) {
    DataValue data = fit().program().bound().data().find(variable.name()).orElse(null);
    if (data == null) {
      throw new InputException("the program observes '" + variable.name() + "', which it computes");
    }
    int[] places = draws.placesOf(variable.name());
    double[] values = data.reals();
    int[] drawn =
        IntStream.range(0, places.length)
            .filter(i -> !Double.isNaN(any[places[i]] + values[variable.element(i)]))
            .toArray();
    if (drawn.length == 0) {
      return;
    }
    int[] elements = Arrays.stream(drawn).map(variable::element).toArray();
    Outcomes outcomes =
        new Outcomes(
            variable.name(),
            variable.name() + "_rep",
            Arrays.stream(elements).mapToDouble(i -> values[i]).toArray(),
            draws,
            Arrays.stream(drawn).map(i -> places[i]).toArray());
    if (!own.contains(variable.name())) {
      check(outcomes, groupings(variable.name(), elements));
    }
    if (!fit().isPriorOnly() && !fit().method().equals("optimize")) {
      LeftOutRanks.of(fit().views().pointwise(), points, outcomes, elements)
          .ifPresent(
              ranks -> {
                pits.add(ranks.tree());
                ranks.finding().ifPresent(findings::add);
              });
    }
  }

  private void check(Outcomes outcomes) {
    List<PredictivePlots.Grouping> groupings;
    try {
      groupings =
          groupings(outcomes.name(), IntStream.range(0, outcomes.observed().length).toArray());
    } catch (InputException withoutData) {
      groupings = List.of();
    }
    check(outcomes, groupings);
  }

  private void check(Outcomes outcomes, List<PredictivePlots.Grouping> groupings) {
    PredictivePlots plots = new PredictivePlots(outcomes, groupings);
    checks.add(plots.tree);
    findings.addAll(plots.findings);
  }

  /** The indices that have an element for each of a variable's. */
  private List<PredictivePlots.Grouping> groupings(String outcome, int[] elements) {
    BoundData bound = fit().program().bound();
    List<Declaration> inputs = fit().program().program().inputs();
    List<List<String>> sizes =
        inputs.stream()
            .filter(
                it ->
                    it.name().equals(outcome) && it.sizes().size() == 1 && !it.sizes().contains(""))
            .map(Declaration::sizes)
            .toList();
    List<PredictivePlots.Grouping> groupings = new ArrayList<>();
    for (Declaration input : inputs) {
      if (input.kind() == Declaration.Kind.INDEX
          && !input.levels().isEmpty()
          && !input.name().equals(outcome)
          && sizes.contains(input.sizes())) {
        int[] members = bound.data().require(input.name()).ints();
        groupings.add(
            new PredictivePlots.Grouping(
                input.name(),
                bound.levels().getOrDefault(input.levels(), List.of()),
                Arrays.stream(elements).map(i -> members[i]).toArray()));
      }
    }
    return groupings;
  }

  private String influence() {
    CrossValidation scores =
        new CrossValidation(
            folder,
            stored,
            options.with(Compare.MATCHING.name(), "off").with(Compare.REFITS.name(), 0),
            session);
    List<LeftOut> points = scores.smoothed();
    List<Integer> high = scores.doubtful();
    if (!high.isEmpty()) {
      findings.add(
          "%s the fit, such as %s. Check for errors there, or try a likelihood with heavier tails."
              .formatted(
                  high.size() == 1
                      ? "One observation sways"
                      : high.size() + " observations each sway",
                  scores.name(high.getFirst())));
    }
    StringBuilder rows = new StringBuilder();
    IntStream.range(0, points.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                    (Integer i) ->
                        !(points.get(i).paretoK()
                            > LeftOut.largestGoodK(stored.summary().draws().count())))
                .thenComparingDouble(i -> -points.get(i).penalty()))
        .limit(ROWS_SHOWN)
        .forEach(
            i -> {
              LeftOut point = points.get(i);
              rows.append(
                  Html.row(
                      high.contains(i),
                      List.of(
                          scores.name(i),
                          Figures.fixed(point.penalty(), 2),
                          Figures.fixed(point.paretoK(), 2),
                          Figures.fixed(point.elpd(), 1))));
            });
    return Html.hint(
            "The influence is how much better the fit predicts an observation for having seen it."
                + " With a Pareto k above 0.7, leaving it out would change the fit.")
        + Html.table(List.of("", "influence", "Pareto k", "log density, left out"), rows);
  }

  private String priors(List<ColumnSummary> plotted) {
    Model model = fit().compiled().model();
    List<String> names = model.columns();
    List<String> parameters = Manifest.parameters(folder);
    List<String> shown =
        plotted.stream()
            .map(ColumnSummary::name)
            .filter(name -> parameters.contains(Summary.variableOf(name)))
            .toList();
    int[] places = shown.stream().mapToInt(names::indexOf).toArray();
    int count = Math.clamp(NUMBERS_REPLICATED / Math.max(1, 10 * names.size()), 200, PRIOR_DRAWS);
    double[][] drawn = new double[shown.size()][count];
    PriorDraws prior = new PriorDraws(model);
    RandomGenerator random =
        new RandomStreams(ModelOptions.seed(fit().options()), 0).stream(0, "prior");
    double[] outputs = new double[names.size()];
    try (Evaluator evaluator = fit().model().open(true)) {
      for (int k = 0; k < count; k++) {
        evaluator.outputs(prior.next(random), random, outputs);
        for (int i = 0; i < places.length; i++) {
          drawn[i][k] = outputs[places[i]];
        }
      }
    }
    Summary.Draws draws = stored.summary().draws();
    List<Object> plots = new ArrayList<>();
    for (int i = 0; i < places.length; i++) {
      double[] posterior = Plots.joined(draws.byChain(draws.names().indexOf(shown.get(i))));
      double[] own = Moments.quantiles(posterior, 0.001, 0.999);
      double[] wide = Moments.quantiles(drawn[i], 0.03, 0.97);
      // The window is wide enough to show the prior's slope, and no wider than shows the posterior.
      double reach = 2 * (own[1] - own[0]);
      Grid grid =
          Grid.between(
              Math.clamp(wide[0], own[0] - reach, own[0]),
              Math.clamp(wide[1], own[1], own[1] + reach));
      plots.add(
          new TreeMap<>(
              Map.of(
                  "name",
                  stored.labels().named(shown.get(i)),
                  "alarm",
                  0,
                  "density",
                  Plots.curves(grid, List.of(grid.density(drawn[i]), grid.density(posterior))))));
    }
    numbers.put("priors", plots);
    return Html.hint(
        "The prior is grey, and the posterior blue. Where they are alike, the data said little.");
  }

  private String sensitivity() {
    PowerScaling scaling =
        new PowerScaling(fit().requirePosterior("this"), stored.summary().draws(), List.of());
    findings.addAll(scaling.findings());
    StringBuilder rows = new StringBuilder();
    scaling.columns().stream()
        .sorted(Comparator.comparingDouble(it -> -it.prior()))
        .limit(ROWS_SHOWN)
        .forEach(
            it ->
                rows.append(
                    Html.row(
                        !it.diagnosis().equals("none"),
                        List.of(
                            stored.labels().named(it.name()),
                            Figures.fixed(it.prior(), 3),
                            Figures.fixed(it.likelihood(), 3),
                            it.diagnosis()))));
    return Html.hint(
            "How far each parameter moves when the prior or the likelihood is given more weight."
                + " Above 0.05 is noticeable. Those that the prior sways most come first.")
        + Html.table(List.of("", "prior", "likelihood", "diagnosis"), rows);
  }
}
