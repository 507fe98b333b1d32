package org.alea.criticism.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.StanCsv;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Failure;

/** A fit's {@code report.html}: one file, with its script, its style and its numbers inside. */
public final class Report {
  private static final Option<String> PLOT =
      Option.text("plot", "", "Variables or columns to plot, with commas; chosen if not given");

  /** What a report takes. */
  public static final List<Option<?>> OPTIONS = List.of(PLOT, Views.ROLES, ModelOptions.THREADS);

  private static final int MOST_ROWS = 20_000;
  private static final int ROWS_SHOWN = 25;
  private static final int MOST_PLOTTED = 48;
  private static final int MOST_ELBOS = 2000;

  private final Path folder;
  private final StoredSummary stored;
  private final ReportColumns selection;
  private final Plots plots;
  private final Provenance provenance;
  private final Map<String, Object> numbers = new LinkedHashMap<>();

  private Report(Path folder, StoredSummary stored) {
    this.folder = folder;
    this.stored = stored;
    selection = new ReportColumns(stored);
    plots = new Plots(stored);
    provenance = new Provenance(folder);
  }

  /** Writes the report of a folder of draws into it, and gives the file. */
  public static Path write(Path folder, Options options, Session session) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + ": expected the folder of a fit");
    }
    return StoredSummary.with(
        List.of(folder),
        options.get(ModelOptions.THREADS),
        session.cancellation(),
        stored -> new Report(folder, stored).write(options, session));
  }

  private Path write(Options options, Session session) {
    List<ColumnSummary> columns =
        selection.plotted(ModelOptions.words(options.get(PLOT)), MOST_PLOTTED);
    ModelChecks checks = new ModelChecks(folder, stored, options, session, numbers);
    String criticism = checks.sections(columns);
    String attention =
        checks.findings.isEmpty()
            ? ""
            : Html.section(
                "attention",
                "What needs attention",
                "<div><ul>" + Html.elements("li", checks.findings) + "</ul></div>");
    String body =
        verdict()
            + attention
            + summary()
            + criticism
            + draws(columns)
            + elbo()
            + provenance.compiler()
            + provenance.run();
    return Page.write(folder.resolve("report.html"), provenance.title(), body, numbers);
  }

  private String verdict() {
    Set<String> warnings = new LinkedHashSet<>(stored.warnings());
    warnings.addAll(provenance.warnings());
    String verdict = provenance.isUnreliable() ? "unreliable" : stored.verdict();
    Map<String, Object> figures =
        stored.markovChains() ? stored.summary().diagnostics() : provenance.diagnostics();
    figures.remove(StoredSummary.REPARAMETERIZED);
    String meaning =
        switch (verdict) {
          case "reliable" ->
              "The computation passed its checks. That says nothing of whether the model suits the"
                  + " data.";
          case "unreliable" -> "Don't use these results until the following is mended.";
          default -> "These files don't show whether the computation can be trusted.";
        };
    return Page.verdict(verdict, meaning, List.copyOf(warnings), Provenance.facts(figures));
  }

  private String summary() {
    List<ColumnSummary> listed = selection.listed(MOST_ROWS);
    StringBuilder rows = new StringBuilder();
    int shown = 0;
    for (ColumnSummary column : listed) {
      ColumnSummary named = column.named(stored.labels().named(column.name()));
      rows.append(selection.isFlagged(column) ? "<tr class=\"flagged\"" : "<tr")
          .append(shown++ < ROWS_SHOWN ? ">" : " hidden>")
          .append(Html.elements("td", SummaryTable.cells(named, stored.markovChains())))
          .append("</tr>\n");
    }
    int all = stored.summary().columns().size();
    String rest =
        listed.size() < all
            ? Html.hint(
                "These are %d of %d columns; 'alea summary' lists all."
                    .formatted(listed.size(), all))
            : "";
    return Html.section(
        "summary",
        "Summary",
        rest + Html.table(SummaryTable.headings(stored.markovChains()), rows));
  }

  private String draws(List<ColumnSummary> columns) {
    numbers.putAll(plots.of(columns, selection));
    if (columns.isEmpty()) {
      return "";
    }
    String chains =
        Html.section(
                "traces",
                "Traces",
                Html.hint(
                    "Chains that agree overlap, with no drift and no long stay in one place. Red"
                        + " dots are divergences. Drag to zoom, and double-click to go back."
                        + (plots.isThinned() ? " Only some of the draws are shown." : "")))
            + Html.section(
                "ranks",
                "Rank plots",
                Html.hint(
                    "Where each chain's draws rank among all. Chains that agree stay near 1, and"
                        + " mostly within the band that independent draws would keep."));
    return (stored.markovChains() ? chains : "")
        + Html.section(
            "densities",
            "Densities",
            Html.hint(
                "Plots are kept for %d of the %d columns. 'alea report --plot' chooses others."
                    .formatted(columns.size(), stored.summary().columns().size())))
        + (columns.size() < 2
            ? ""
            : Html.section(
                "pairs",
                "Pairs",
                Html.hint(
                    "Any divergences are red. Where they gather, as in the neck of a funnel, the"
                        + " model needs another parameterization. Choose any column for each"
                        + " place.")));
  }

  private String elbo() {
    Path file = folder.resolve("elbo.csv");
    if (!Files.exists(file)) {
      return "";
    }
    try {
      StanCsv trace = StanCsv.read(file);
      int[] rows = Plots.spread(trace.rows(), MOST_ELBOS);
      numbers.put(
          "elbo",
          Stream.of("iteration", "elbo")
              .map(name -> trace.values()[Math.max(0, trace.columns().indexOf(name))])
              .map(all -> Arrays.stream(rows).mapToDouble(row -> all[row]).toArray())
              .toList());
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
    return Html.section(
        "elbo", "ELBO", Html.hint("It should have stopped rising well before the end."));
  }
}
