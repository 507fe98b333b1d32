package org.alea.spark.rows;

import java.util.List;

/** How a value depends on the rows. */
enum RowDependence {
  /** Not at all. */
  SHARED,
  /** It is 1, as the {@code start} of {@code reduce_sum} is for a slice of every row. */
  FIRST,
  /** It is their number. */
  COUNT,
  /** Its first dimension counts them, and each element reads its own. */
  COLUMN,
  /** It is a shared part plus a term for each. */
  SUM,
  /** It is the variable of a loop over them. */
  INDEX,
  /** Inside such a loop, it reads the current one. */
  ROW,
  /** It is what some pass of such a loop left behind. */
  CARRIED;

  /** Whether any function may be applied to it. */
  boolean isPlain() {
    return this == SHARED || this == FIRST || this == ROW;
  }

  boolean isSum() {
    return this == SUM || this == COUNT;
  }

  /** That of a function of plain values. */
  static RowDependence ofPlain(List<RowDependence> arguments) {
    return arguments.contains(ROW) ? ROW : SHARED;
  }
}
