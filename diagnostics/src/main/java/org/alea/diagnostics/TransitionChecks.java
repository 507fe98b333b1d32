package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a Hamiltonian sampler's own columns reveal: divergences, cut trees and a low E-BFMI. */
final class TransitionChecks {
  private static final double LOWEST_ENERGY_FRACTION = 0.3;
  private static final double[][] ABSENT = {};

  private final double[][] divergent;
  private final double[][] depths;
  private final int maxDepth;
  private final List<Double> energyFractions = new ArrayList<>();

  TransitionChecks(Map<String, double[][]> columns, int maxDepth) {
    divergent = columns.getOrDefault("divergent__", ABSENT);
    depths = columns.getOrDefault("treedepth__", ABSENT);
    this.maxDepth = maxDepth;
    for (double[] energies : columns.getOrDefault("energy__", ABSENT)) {
      energyFractions.add(energyFraction(energies));
    }
  }

  long divergences() {
    return countAtLeast(1, divergent);
  }

  long maxDepthHits() {
    return maxDepth > 0 ? countAtLeast(maxDepth, depths) : 0;
  }

  List<Double> energyFractions() {
    return energyFractions;
  }

  /** A model without parameters may have the column of energies, but its values don't vary. */
  boolean isHamiltonian() {
    for (double fraction : energyFractions) {
      if (fraction > 0) {
        return true;
      }
    }
    return false;
  }

  void warn(List<Warning> warnings) {
    if (divergences() > 0) {
      warnings.add(
          new Warning(
              "divergences",
              true,
              share(divergences(), divergent)
                  + " ended in a divergence: the sampler could not follow part of the posterior,"
                  + " so the estimates may be biased.",
              "Try a higher --target-accept, such as 0.95 or 0.99."));
    }
    warnOfEnergy(warnings);
    if (maxDepthHits() > 0) {
      warnings.add(
          new Warning(
              "tree-depth",
              false,
              share(maxDepthHits(), depths)
                  + " reached the maximum tree depth of "
                  + maxDepth
                  + ", which makes sampling slow but not wrong.",
              "Try --max-depth "
                  + (maxDepth + 2)
                  + ", or centre and scale the predictors, or tighten vague priors."));
    }
  }

  private void warnOfEnergy(List<Warning> warnings) {
    List<String> low = new ArrayList<>();
    for (int chain = 0; chain < energyFractions.size(); chain++) {
      if (energyFractions.get(chain) < LOWEST_ENERGY_FRACTION) {
        low.add(Figures.fixed(energyFractions.get(chain), 2) + " in chain " + (chain + 1));
      }
    }
    if (!low.isEmpty()) {
      warnings.add(
          new Warning(
              "low-e-bfmi",
              true,
              "The E-BFMI is below 0.3 ("
                  + String.join(", ", low)
                  + "): the sampler moves slowly between energy levels, and may miss the tails.",
              "Try priors with lighter tails."));
    }
  }

  /** The estimated Bayesian fraction of missing information (Betancourt 2016). */
  private static double energyFraction(double[] energies) {
    if (energies.length < 2) {
      return Double.NaN;
    }
    double jumps = 0;
    for (int i = 1; i < energies.length; i++) {
      jumps += (energies[i] - energies[i - 1]) * (energies[i] - energies[i - 1]);
    }
    return jumps / (energies.length - 1) / Moments.variance(energies);
  }

  private static long countAtLeast(double bound, double[][] chains) {
    long count = 0;
    for (double[] chain : chains) {
      for (double value : chain) {
        count += value >= bound ? 1 : 0;
      }
    }
    return count;
  }

  private static String share(long count, double[][] chains) {
    long all = countAtLeast(Double.NEGATIVE_INFINITY, chains);
    double percent = 100.0 * count / all;
    String rounded = percent < 0.05 ? "under 0.1" : Figures.fixed(percent, 1);
    return count + " of " + all + " transitions (" + rounded + "%)";
  }
}
