package org.alea.nuts.adaptation;

/** A unit vector, and the variance along it of a posterior whose coordinates have been rescaled. */
@SuppressWarnings("ArrayRecordComponent") // Never compared for equality.
record Eigenpair(double[] direction, double variance) implements Comparable<Eigenpair> {
  /** The factor by which the variance is above or below 1. */
  double severity() {
    return Math.max(variance, 1 / variance);
  }

  /** The most severe comes first. */
  @Override
  public int compareTo(Eigenpair other) {
    return Double.compare(other.severity(), severity());
  }
}
