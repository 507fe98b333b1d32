package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Shortens the final step size of a posterior with narrow places. The mean acceptance hardly feels
 * a rare divergence, but dual averaging keeps trying steps longer than the one it will settle on,
 * and so meets such places more often than sampling will.
 */
final class StepSizeReduction {
  /** The final step stays this far under the shortest that diverged... */
  private static final double CLEARANCE = 0.4;

  /** ...but at a wall, where every step diverges, it is not cut further than this. */
  private static final double SMALLEST_FACTOR = 0.6;

  private double factor = 1;

  /** Notes a divergence at this multiple of the tuned step size. */
  void diverged(double relativeStep) {
    factor = Math.clamp(CLEARANCE * relativeStep, SMALLEST_FACTOR, factor);
  }

  double factor() {
    return factor;
  }

  void write(DataOutput out) throws IOException {
    out.writeDouble(factor);
  }

  void read(DataInput in) throws IOException {
    factor = in.readDouble();
  }
}
