package org.alea.nuts.adaptation;

/** Which directions are corrected after each coordinate has been rescaled. */
public enum Correction {
  /** None: the metric is diagonal. */
  NONE,
  /** Those whose variance is off by more than a factor of two. */
  LOW_RANK,
  /** All. */
  FULL,
  /** As many as save more operations than they cost, judged on draws left out of the estimate. */
  IF_IT_PAYS
}
