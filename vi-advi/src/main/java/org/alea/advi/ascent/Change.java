package org.alea.advi.ascent;

import org.alea.api.Approximation;

/**
 * How far a round moved the means, in sds, and the logarithms of the sds.
 *
 * @param typical the root mean square over the coordinates
 * @param largest the largest
 */
record Change(double typical, double largest) {
  /** An sd beyond this means that the posterior is improper, and soon overflows. */
  private static final double WIDEST = 1e100;

  /** The change from one member to another, whose location lies at {@code shift} in the frame. */
  static Change of(Approximation from, Approximation to, double[] shift, double factor) {
    double[] before = from.covariance().diagonal();
    double[] after = to.covariance().diagonal();
    double squares = 0;
    double largest = 0;
    for (int i = 0; i < before.length; i++) {
      double stretch = Math.abs(Math.log(after[i] / before[i]) / 2);
      double change = after[i] < WIDEST ? Math.max(Math.abs(factor * shift[i]), stretch) : 1 / 0.0;
      squares += change * change;
      largest = Math.max(largest, change);
    }
    return new Change(Math.sqrt(squares / before.length), largest);
  }

  boolean isWithin(double accuracy) {
    return typical <= accuracy && largest <= 5 * accuracy;
  }

  boolean isFinite() {
    return Double.isFinite(typical);
  }

  /** Whether the fit is still on its way, so that more draws would be wasted. */
  boolean isDrift() {
    return typical > 0.5;
  }
}
