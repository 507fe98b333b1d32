package org.alea.criticism.report;

import java.util.function.ObjIntConsumer;
import org.alea.host.summary.Summary;

/**
 * An observed variable with its replicates.
 *
 * @param name the variable's
 * @param replicate what the replicates are called
 * @param observed its numbers
 * @param draws whose columns hold the replicates
 * @param places the column of each number
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Outcomes(
    String name, String replicate, double[] observed, Summary.Draws draws, int[] places) {
  /** Each number's replicates, in order. */
  void visit(ObjIntConsumer<double[]> visitor) {
    draws.visit(places, 1, visitor);
  }
}
