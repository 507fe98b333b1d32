package org.alea.criticism.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.alea.diagnostics.Figures;
import org.alea.host.model.Fingerprint;
import org.alea.host.run.Manifest;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Document;
import org.jspecify.annotations.Nullable;

/** The parts of a report that come from the manifest, which CmdStan's folders don't have. */
final class Provenance {
  private final Path folder;
  private final Optional<Document> manifest;

  Provenance(Path folder) {
    this.folder = folder;
    manifest =
        Files.exists(folder.resolve(Manifest.FILE))
            ? Optional.of(Manifest.read(folder))
            : Optional.empty();
  }

  private Optional<Document> get(String key) {
    return manifest.map(all -> all.get(key)).filter(Document::exists);
  }

  String title() {
    return get("model").map(Document::text).orElse(folder.toString())
        + get("method").map(method -> " (" + method.text() + ")").orElse("");
  }

  boolean isUnreliable() {
    return get("verdict").filter(verdict -> verdict.text().equals("unreliable")).isPresent();
  }

  @Nullable Object option(String name) {
    return values("options").get(name);
  }

  List<String> warnings() {
    return get("warnings").map(Document::texts).orElse(List.of());
  }

  Map<String, Object> diagnostics() {
    return values("diagnostics");
  }

  private Map<String, Object> values(String key) {
    Map<String, Object> values = new LinkedHashMap<>();
    get(key)
        .map(Document::fields)
        .orElse(Map.of())
        .forEach((name, value) -> values.put(name, Objects.requireNonNullElse(value.tree(), "")));
    return values;
  }

  /** What was aggregated, statement by statement. */
  String compiler() {
    Optional<Document> explanation = get("explanation");
    if (explanation.isEmpty()) {
      return "";
    }
    StringBuilder rows = new StringBuilder();
    for (Document term : explanation.get().get("terms").items()) {
      List<String> cells = new ArrayList<>();
      for (String key : List.of("line", "rows", "evaluated", "by", "reason")) {
        cells.add(shown(Objects.requireNonNullElse(term.get(key).tree(), "")));
      }
      rows.append("<tr>").append(Html.elements("td", cells)).append("</tr>\n");
    }
    return Html.section(
        "compiler",
        "What the compiler did",
        Html.table(List.of("line", "terms as written", "evaluated", "by", "why no fewer"), rows)
            + Html.elements("p", explanation.get().get("notes").texts())
            + Optional.ofNullable(diagnostics().get(StoredSummary.REPARAMETERIZED))
                .map(what -> Html.element("p", "Reparameterized " + what))
                .orElse("")
            + Html.hint("Gradient: " + explanation.get().get("engine").text()));
  }

  /** The files by name alone, as a report is often passed on. */
  String run() {
    if (manifest.isEmpty()) {
      return "";
    }
    Map<String, Object> facts = new LinkedHashMap<>();
    for (Fingerprint input : Manifest.inputs(manifest.get())) {
      facts.merge(input.role(), String.valueOf(input.file().getFileName()), (a, b) -> a + ", " + b);
    }
    get("seed").ifPresent(seed -> facts.put("seed", String.valueOf(seed.tree())));
    get("gradients").ifPresent(count -> facts.put("gradients", count.number()));
    values("timings").forEach((phase, seconds) -> facts.put(phase, shown(seconds) + " s"));
    get("version").ifPresent(version -> facts.put("Alea", version.text()));
    return Html.section("run", "The run", facts(facts));
  }

  /** Names with their values, but for those that have none. */
  static String facts(Map<String, Object> facts) {
    StringBuilder list = new StringBuilder("<dl>");
    facts.forEach(
        (name, value) -> {
          if (!List.of("", "NaN").contains(shown(value))) {
            list.append("<div>")
                .append(Html.element("dt", name))
                .append(Html.element("dd", shown(value)))
                .append("</div>");
          }
        });
    return list.append("</dl>\n").toString();
  }

  private static String shown(Object value) {
    return switch (value) {
      case Number x when x.doubleValue() == Math.rint(x.doubleValue()) ->
          Figures.fixed(x.doubleValue(), 0);
      case Number x -> Figures.significant(x.doubleValue(), 4);
      case double[] xs -> shown(Arrays.stream(xs).boxed().toList());
      case List<?> xs -> xs.stream().map(Provenance::shown).collect(Collectors.joining(", "));
      default -> value.toString();
    };
  }
}
