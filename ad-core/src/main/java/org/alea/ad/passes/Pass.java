package org.alea.ad.passes;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.alea.api.InputException;

/** The passes, in the order in which they run. */
public enum Pass {
  /** Runs once the statements that depend on data alone. */
  PRECOMPUTE,
  /** Turns independent iterations into term tables, which the next six passes work on. */
  TABULATE,
  /** Computes a value such as {@code mu[n]} inside the term that reads it. */
  FUSE,
  /** Merges rows. Without it every table stays whole. */
  AGGREGATE,
  /** Merges rows that differ, by their sufficient statistics. */
  SUFFICIENT_STATISTICS,
  /** Computes a costly part of a term once for each distinct value of the data that it reads. */
  MEMOIZE,
  /** Evaluates tables column by column, and not row by row. */
  VECTORIZE,
  /** Shares the rows of a large table among threads. */
  PARALLELIZE,
  /** Writes out loops of a few iterations. */
  UNROLL,
  /** Keeps small containers in registers. */
  SCALARIZE,
  /** Removes what nothing reads. */
  DEAD_CODE,
  /** Moves out of a loop what it does not change. */
  HOIST,
  /** Differentiates the small functions that solvers call in one pass, and not row by row. */
  FORWARD_MODE;

  /** The name that users type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Every pass but the named ones. */
  public static Set<Pass> allBut(Set<String> labels) {
    List<String> known = Arrays.stream(values()).map(Pass::label).toList();
    Set<Pass> passes = EnumSet.allOf(Pass.class);
    for (String label : labels) {
      if (!known.contains(label)) {
        throw new InputException(
            "no pass is named '" + label + "'; the passes are " + String.join(", ", known));
      }
      passes.remove(values()[known.indexOf(label)]);
    }
    return passes;
  }
}
