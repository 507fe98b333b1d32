package org.alea.host.summary;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.binding.Observed;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;

/** What {@code alea summary} prints. */
public final class SummaryListing {
  private static final Option<String> KEEP =
      Option.text(
          "keep", "", "Variables to list in full, with commas; the verdict is still that of all");
  private static final Option<String> QUANTILES =
      Option.text("quantiles", "", "Quantiles to give, such as 0.025,0.5,0.975");

  /** What chooses the rows and the columns. */
  public static final List<Option<?>> OPTIONS = List.of(KEEP, QUANTILES, ModelOptions.THREADS);

  private final StoredSummary stored;
  private final Summary summary;
  private final Quantiles quantiles;
  private final PrintedSummary printed;

  /** Lists the summary of a folder or a file, while its draws can be read. */
  public SummaryListing(StoredSummary stored, Path path, Options options) {
    this.stored = stored;
    List<String> kept = ModelOptions.words(options.get(KEEP));
    summary = kept.isEmpty() ? stored.summary() : stored.summary().only(kept);
    quantiles = Quantiles.of(options.get(QUANTILES), summary, options.get(ModelOptions.THREADS));
    Predicate<String> first;
    if (!kept.isEmpty()) {
      first = _ -> true;
    } else if (Files.exists(path.resolve("start.json"))) {
      first = Manifest.parameters(path)::contains;
    } else {
      first = name -> !name.equals("log_lik") && !Observed.isReplicate(name);
    }
    printed =
        new PrintedSummary(
            summary,
            stored.labels(),
            stored.markovChains(),
            first,
            Manifest.integers(path),
            Integer.MAX_VALUE);
  }

  /** The table, and the verdict. */
  public String text() {
    List<String> headings = quantiles.percents().stream().map(percent -> percent + "%").toList();
    return printed.text(headings, quantiles.values())
        + stored.extras().text()
        + "\nVerdict: "
        + stored.verdict()
        + "\n";
  }

  /** A line for each column, at full precision. */
  public String csv() {
    return summary.csv(stored.labels(), quantiles);
  }

  /** For JSON. */
  public Map<String, Object> tree() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", 1);
    fields.put("verdict", stored.verdict());
    fields.put("warnings", stored.warnings());
    Map<String, Object> diagnostics = summary.diagnostics();
    stored.extras().addTo(diagnostics);
    fields.put("diagnostics", diagnostics);
    fields.put("columns", summary.tree(stored.labels(), quantiles));
    return fields;
  }

  /** Each with what to try. */
  public List<String> warnings() {
    return stored.warnings();
  }
}
