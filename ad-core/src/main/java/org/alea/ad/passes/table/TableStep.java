package org.alea.ad.passes.table;

/** The passes that make term tables and work on them. */
public enum TableStep {
  /** Turns independent iterations into tables. */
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
  VECTORIZE
}
