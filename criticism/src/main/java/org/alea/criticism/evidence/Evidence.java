package org.alea.criticism.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Views;
import org.alea.criticism.assessment.Assessment;
import org.alea.criticism.assessment.Assessor;
import org.alea.criticism.compare.SameOutcomes;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.table.Names;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;

/** The log marginal likelihood of fits, and the Bayes factors between them. */
public final class Evidence extends Assessor {
  private static final double LARGEST_ERROR = 0.1;
  private static final int FEWEST_DRAWS = 100;

  /** Made by the service loader. */
  public Evidence() {}

  private record Found(Path folder, Estimate estimate, boolean reliable) {
    String verdict() {
      return reliable ? "reliable" : "unreliable";
    }
  }

  @Override
  public String name() {
    return "evidence";
  }

  @Override
  public String description() {
    return "Estimate the marginal likelihood by bridge sampling, and Bayes factors";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(Views.ROLES);
  }

  @Override
  public Assessment assess(List<Path> folders, Options options, Session session) {
    List<StoredFit> fits =
        folders.stream()
            .map(
                folder ->
                    new StoredFit(folder, session).with(options).requirePosterior("the evidence"))
            .toList();
    List<Found> all = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (StoredFit fit : fits) {
      SameOutcomes.check(fits.getFirst(), fit);
      session.console().progress("bridging", all.size(), fits.size());
      Estimate estimate = estimate(fit, streams(fit, options));
      if (!fit.reliable()) {
        warnings.add(
            fit.folder()
                + ": the fit is unreliable, and so is its evidence; 'alea summary' says why.");
      } else if (!(estimate.error() <= LARGEST_ERROR)) {
        warnings.add(
            fit.folder()
                + ": the error is above 0.1, and may itself be too small. Get more draws with 'alea"
                + " resume --draws'.");
      }
      all.add(
          new Found(fit.folder(), estimate, fit.reliable() && estimate.error() <= LARGEST_ERROR));
    }
    session.console().progressEnded();
    return assessment(all, warnings);
  }

  private static Estimate estimate(StoredFit fit, RandomStreams streams) {
    if (!fit.method().equals("sample") || fit.points().size() < FEWEST_DRAWS) {
      throw new InputException(
          "%s: the evidence needs at least %d draws from 'alea sample'"
              .formatted(fit.folder(), FEWEST_DRAWS));
    }
    Estimate mass = PriorMass.of(fit, streams);
    Model prior = fit.views().prior(true);
    Model likelihood = fit.views().likelihood(true);
    Function<List<double[]>, double[]> joint =
        points -> {
          double[] sum = fit.logDensities(prior, true, points);
          double[] rest = fit.logDensities(likelihood, false, points);
          Arrays.setAll(sum, i -> sum[i] + rest[i]);
          return sum;
        };
    Estimate whole =
        prior.dimension() == 0
            ? new Estimate(joint.apply(List.of(new double[0]))[0], 0)
            : Bridge.of(fit.model(), joint, List.of(fit.positions()), streams.stream(0, "bridge"));
    return whole.minus(mass);
  }

  private static Assessment assessment(List<Found> all, List<String> warnings) {
    Found best = Collections.max(all, Comparator.comparingDouble(it -> it.estimate.value()));
    List<String> headings =
        List.of("fit", "log_evidence", "mcse", "log_bayes_factor", "bayes_factor");
    int shown = all.size() > 1 ? headings.size() : 3;
    List<List<String>> table =
        new ArrayList<>(List.of(new ArrayList<>(headings.subList(0, shown))));
    table.getFirst().add("verdict");
    List<double[]> rows = new ArrayList<>();
    List<Map<String, Object>> trees = new ArrayList<>();
    for (Found it : all) {
      double logFactor = it.estimate.value() - best.estimate.value();
      rows.add(
          new double[] {it.estimate.value(), it.estimate.error(), logFactor, Math.exp(logFactor)});
      List<String> cells = new ArrayList<>(List.of(Names.printable(it.folder.toString())));
      Map<String, Object> fields = new LinkedHashMap<>(Map.of("fit", it.folder.toString()));
      for (int i = 1; i < shown; i++) {
        cells.add(
            i < 4
                ? Figures.fixed(rows.getLast()[i - 1], 3)
                : Figures.significant(rows.getLast()[i - 1], 3));
        fields.put(headings.get(i), rows.getLast()[i - 1]);
      }
      cells.add(it.verdict());
      fields.put("verdict", it.verdict());
      table.add(cells);
      trees.add(fields);
    }
    boolean reliable = all.stream().allMatch(Found::reliable);
    Map<String, Object> tree = new LinkedHashMap<>(Map.of("format", 1));
    tree.putAll(
        all.size() == 1
            ? trees.getFirst()
            : new TreeMap<>(
                Map.of("fits", trees, "verdict", reliable ? "reliable" : "unreliable")));
    tree.put("warnings", warnings);
    Map<String, DataValue> figures =
        new LinkedHashMap<>(Map.of("reliable", DataValue.of(reliable ? 1 : 0)));
    for (int i = 1; i < shown; i++) {
      int column = i - 1;
      figures.put(
          headings.get(i),
          DataValue.of(
              rows.stream().mapToDouble(row -> row[column]).toArray(),
              all.size() == 1 ? new int[0] : new int[] {all.size()}));
    }
    String note =
        all.size() == 1
            ? ""
            : "\nEach Bayes factor is against "
                + Names.printable(best.folder.toString())
                + ". It depends on the priors far more than the posterior does.\n";
    return new Assessment(
        SummaryTable.align(table) + note,
        Assessment.csv(headings, all.stream().map(it -> it.folder.toString()).toList(), rows),
        tree,
        figures,
        warnings);
  }
}
