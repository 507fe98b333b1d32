package org.alea.host.summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.alea.api.Diagnostic;
import org.alea.api.Findings;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Registry;

/** The findings of a fit's algorithm and of the installed diagnostics, taken together. */
public final class Extras {
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final Set<String> doubts = new LinkedHashSet<>();

  /** Starts with none. */
  public Extras() {}

  /** Adds the findings of some chains, with the mean of each figure. */
  public Extras addMeanOf(List<Findings> all) {
    Map<String, List<Double>> values = new LinkedHashMap<>();
    for (Findings each : all) {
      doubts.addAll(each.doubts());
      each.figures()
          .forEach(
              (name, value) -> values.computeIfAbsent(name, _ -> new ArrayList<>()).add(value));
    }
    values.forEach(
        (name, list) ->
            figures.put(name, list.stream().mapToDouble(x -> x).average().orElseThrow()));
    return this;
  }

  /** Adds what every installed diagnostic finds. */
  public Extras diagnose(
      Summary.Draws draws, boolean markovChains, Registry registry, Options options) {
    Diagnostic.Draws shown =
        new Diagnostic.Draws() {
          @Override
          public List<String> columns() {
            return List.copyOf(draws.names());
          }

          @Override
          public double[][] byChain(String column) {
            if (!draws.names().contains(column)) {
              throw new InputException("the fit has no column '" + column + "'");
            }
            return draws.byChain(draws.names().indexOf(column));
          }

          @Override
          public boolean markovChains() {
            return markovChains;
          }
        };
    for (Diagnostic diagnostic : registry.all(Diagnostic.class)) {
      addMeanOf(List.of(diagnostic.diagnose(shown, options)));
    }
    return this;
  }

  /** Each of them makes the fit unreliable. */
  public List<String> doubts() {
    return List.copyOf(doubts);
  }

  /** Adds the figures to a run's diagnostics, in which they replace nothing. */
  public void addTo(Map<String, Object> diagnostics) {
    figures.forEach(diagnostics::putIfAbsent);
    if (!figures.isEmpty()) {
      diagnostics.put(StoredSummary.FIGURES, List.copyOf(figures.keySet()));
    }
  }

  /** The figures as a paragraph; empty if there are none. */
  public String text() {
    StringJoiner text = new StringJoiner(", ", "\n", "\n").setEmptyValue("");
    figures.forEach(
        (name, value) ->
            text.add(
                String.format(
                    Locale.ROOT, value == Math.rint(value) ? "%s %.0f" : "%s %.2f", name, value)));
    return text.toString();
  }
}
