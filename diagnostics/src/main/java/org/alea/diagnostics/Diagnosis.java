package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Whether the draws of a Markov chain fit can be trusted, and why not.
 *
 * @param warnings what is wrong, the most telling first
 * @param divergences the number of divergent transitions
 * @param maxDepthHits the number of transitions that reached the maximum tree depth
 * @param energyFractions the E-BFMI of each chain; empty if the sampler reports no energy
 * @param minEssBulk the smallest bulk ESS of any column; NaN if none has one
 * @param minEssTail the smallest tail ESS of any column; NaN if none has one
 * @param maxRHat the largest R-hat of any column; NaN if none has one
 */
public record Diagnosis(
    List<Warning> warnings,
    long divergences,
    long maxDepthHits,
    List<Double> energyFractions,
    double minEssBulk,
    double minEssTail,
    double maxRHat) {

  /** Copies the lists. */
  public Diagnosis {
    warnings = List.copyOf(warnings);
    energyFractions = List.copyOf(energyFractions);
  }

  /**
   * Judges a fit by its draws after warm-up.
   *
   * @param columns the summaries of the model's columns
   * @param samplerColumns the sampler's own columns by name, each by chain; {@code divergent__},
   *     {@code treedepth__} and {@code energy__} are read where present
   * @param chains the number of chains
   * @param maxDepth the limit on the tree depth, or 0 if it is unknown
   */
  public static Diagnosis of(
      List<ColumnSummary> columns,
      Map<String, double[][]> samplerColumns,
      int chains,
      int maxDepth) {
    TransitionChecks transitions = new TransitionChecks(samplerColumns, maxDepth);
    MixingChecks mixing = new MixingChecks(columns, chains);
    List<Warning> warnings = new ArrayList<>();
    transitions.warn(warnings);
    mixing.warn(warnings, transitions.isHamiltonian());
    warnings.addAll(ColumnChecks.of(columns));
    return new Diagnosis(
        warnings,
        transitions.divergences(),
        transitions.maxDepthHits(),
        transitions.energyFractions(),
        mixing.minEssBulk(),
        mixing.minEssTail(),
        mixing.maxRHat());
  }

  /** Returns whether no warning is serious. */
  public boolean reliable() {
    for (Warning warning : warnings) {
      if (warning.serious()) {
        return false;
      }
    }
    return true;
  }

  /** Returns {@code reliable} or {@code unreliable}. */
  public String verdict() {
    return reliable() ? "reliable" : "unreliable";
  }
}
