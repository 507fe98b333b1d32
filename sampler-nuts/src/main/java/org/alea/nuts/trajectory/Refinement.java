package org.alea.nuts.trajectory;

import org.alea.api.Evaluator;
import org.alea.nuts.metric.Metric;

/**
 * Takes a step that loses too much energy again, in 2, 4, 8... parts, as WALNUTS does (Bou-Rabee,
 * Carpenter, Kleppe and Liu, 2025). The step counts only if the way back would be divided alike, so
 * the chain stays reversible. A step that needs no division costs no more gradients.
 */
final class Refinement {
  /** How a step ended. */
  enum Result {
    TAKEN,
    /** The way back would differ, so the trajectory ends before this step. */
    IRREVERSIBLE,
    /** No division was fine enough. */
    DIVERGED
  }

  private static final double TOLERANCE = 3;

  /** A point that so many parts still run into is a wall, which no more would get around. */
  private static final int PARTS_AT_A_WALL = 8;

  private static final int WALL = -1;

  private final Leapfrog start;
  private final Leapfrog probe;
  private final int mostParts;
  private int gradients;

  Refinement(Evaluator evaluator, int dimension, int mostHalvings) {
    start = new Leapfrog(evaluator, dimension);
    probe = new Leapfrog(evaluator, dimension);
    mostParts = 1 << mostHalvings;
  }

  /** Those of the latest step. */
  int gradients() {
    return gradients;
  }

  /** Moves an end by one step, from one momentum to another. */
  Result step(Leapfrog end, Metric metric, double step, double[] from, double[] to) {
    gradients = 0;
    start.moveTo(end);
    int parts = fewestParts(start, end, metric, step, from, to, mostParts);
    if (parts <= 0) {
      return Result.DIVERGED;
    }
    boolean reversible =
        fewestParts(end, probe, metric, -step, to, probe.momentum(), parts / 2) == 0;
    return reversible ? Result.TAKEN : Result.IRREVERSIBLE;
  }

  /** The fewest parts, up to some, in which a step keeps its energy; 0 if none do, or WALL. */
  private int fewestParts(
      Leapfrog origin,
      Leapfrog moved,
      Metric metric,
      double step,
      double[] from,
      double[] to,
      int most) {
    for (int parts = 1; parts <= most; parts *= 2) {
      if (parts > 1 || moved == probe) {
        moved.moveTo(origin);
      }
      double lowest = origin.energy();
      double highest = lowest;
      for (int part = 0; part < parts && highest - lowest <= TOLERANCE; part++) {
        double energy = moved.step(metric, step / parts, part == 0 ? from : to, to);
        gradients++;
        lowest = Math.min(lowest, energy);
        highest = Math.max(highest, energy);
      }
      if (highest - lowest <= TOLERANCE) {
        return parts;
      } else if (highest == Double.POSITIVE_INFINITY && parts >= PARTS_AT_A_WALL) {
        return WALL;
      }
    }
    return 0;
  }
}
