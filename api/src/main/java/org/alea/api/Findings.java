package org.alea.api;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an algorithm or a diagnostic adds to a fit's summary and verdict.
 *
 * @param figures numbers for the summary, {@code run.json} and pipelines, such as {@code
 *     log_evidence}
 * @param doubts why the draws can't be trusted, each with what to try; any makes the fit unreliable
 */
public record Findings(Map<String, Double> figures, List<String> doubts) {
  /** Nothing to add. */
  public static final Findings NONE = new Findings(Map.of(), List.of());

  /** Copies the collections; the figures are kept in the order of their names. */
  public Findings {
    figures = Collections.unmodifiableMap(new TreeMap<>(figures));
    doubts = List.copyOf(doubts);
  }
}
