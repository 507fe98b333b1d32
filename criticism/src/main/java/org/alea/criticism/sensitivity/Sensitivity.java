package org.alea.criticism.sensitivity;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.binding.Labels;
import org.alea.criticism.assessment.Assessment;
import org.alea.criticism.assessment.Assessor;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.SummaryTable;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;
import org.alea.host.summary.StoredSummary;

/** Tells which parameters the prior sways, and whether it is at odds with the data. */
public final class Sensitivity extends Assessor {
  private static final int ROWS_SHOWN = 30;

  /** Made by the service loader. */
  public Sensitivity() {}

  @Override
  public String name() {
    return "sensitivity";
  }

  @Override
  public String description() {
    return "Find what the prior sways, by scaling it and the likelihood";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        Option.text(
            RunOptions.KEEP.name(),
            "",
            "Variables to check, with commas; the parameters if not given"),
        Views.ROLES);
  }

  @Override
  public Assessment assess(List<Path> fits, Options options, Session session) {
    if (fits.size() > 1) {
      throw new InputException("'sensitivity' takes one fit, found " + fits.size());
    }
    StoredFit fit =
        new StoredFit(fits.getFirst(), session)
            .with(options)
            .requirePosterior("a check of its sensitivity");
    List<String> wanted = ModelOptions.words(options.get(RunOptions.KEEP));
    return StoredSummary.with(
        fits,
        fit.threads(),
        session.cancellation(),
        stored -> {
          stored.summary().draws().require(wanted);
          return assessment(
              new PowerScaling(fit, stored.summary().draws(), wanted), stored.labels());
        });
  }

  private static Assessment assessment(PowerScaling scaling, Labels labels) {
    List<PowerScaling.Column> all = scaling.columns();
    List<String> headings = List.of("name", "prior", "likelihood");
    List<List<String>> table =
        new ArrayList<>(List.of(List.of("", "prior", "likelihood", "diagnosis")));
    all.stream()
        .sorted(Comparator.comparingDouble(it -> all.size() > ROWS_SHOWN ? -it.prior() : 0))
        .limit(ROWS_SHOWN)
        .forEach(
            it ->
                table.add(
                    List.of(
                        labels.named(it.name()),
                        Figures.fixed(it.prior(), 3),
                        Figures.fixed(it.likelihood(), 3),
                        it.diagnosis())));
    String rest =
        all.size() > ROWS_SHOWN
            ? "... and "
                + (all.size() - ROWS_SHOWN)
                + " that the prior sways less, which --csv lists\n"
            : "";
    String findings =
        scaling.findings().isEmpty()
            ? "The prior sways none of these."
            : String.join("\n", scaling.findings());
    List<Object> columns = new ArrayList<>();
    for (PowerScaling.Column it : all) {
      Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", it.name()));
      fields.put("prior", it.prior());
      fields.put("likelihood", it.likelihood());
      fields.put("diagnosis", it.diagnosis());
      columns.add(fields);
    }
    Map<String, DataValue> figures = new TreeMap<>();
    figures.put(
        "prior", DataValue.of(all.stream().mapToDouble(PowerScaling.Column::prior).toArray()));
    figures.put(
        "likelihood",
        DataValue.of(all.stream().mapToDouble(PowerScaling.Column::likelihood).toArray()));
    figures.put(
        "conflicts",
        DataValue.of((int) all.stream().filter(it -> it.diagnosis().equals("conflict")).count()));
    figures.put(
        "weak_likelihoods",
        DataValue.of(
            (int) all.stream().filter(it -> it.diagnosis().equals("weak-likelihood")).count()));
    return new Assessment(
        SummaryTable.align(table) + rest + "\n" + findings + "\n",
        Assessment.csv(
            headings,
            all.stream().map(PowerScaling.Column::name).toList(),
            all.stream().map(it -> new double[] {it.prior(), it.likelihood()}).toList()),
        new TreeMap<>(Map.of("format", 1, "columns", columns, "warnings", scaling.warnings())),
        figures,
        scaling.warnings());
  }
}
