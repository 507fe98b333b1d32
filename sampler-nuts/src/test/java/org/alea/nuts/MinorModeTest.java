package org.alea.nuts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.LongStream;
import org.alea.api.Options;
import org.junit.jupiter.api.Test;

/** Chains start near 0, in one of two normal modes with a deep valley between them. */
class MinorModeTest {
  private static final int CHAINS = 20;
  private static final double OTHER = 14;

  /** The mode at {@link #OTHER} has e^gain times the mass of the one at 0. */
  private static Target twoModes(double gain) {
    return new Target(
        1,
        (x, gradient) -> {
          double own = -x[0] * x[0] / 2;
          double other = gain - (x[0] - OTHER) * (x[0] - OTHER) / 2;
          double share = 1 / (1 + Math.exp(own - other));
          gradient[0] = share * OTHER - x[0];
          return Math.max(own, other) + Math.log1p(Math.exp(-Math.abs(own - other)));
        });
  }

  private static long chainsThatLeave(double gain) {
    return LongStream.range(0, CHAINS)
        .mapToObj(seed -> new Fit(Fit.setup(twoModes(gain), 1000, Options.none()), 20, seed))
        .filter(fit -> fit.mean(x -> x[0]) > OTHER / 2)
        .count();
  }

  @Test
  void warmUpLeavesAModeOfNegligibleMass() {
    assertEquals(CHAINS, chainsThatLeave(15));
  }

  @Test
  void aModeOfSomeMassKeepsItsChainsSoThatRHatCanShowIt() {
    assertEquals(0, chainsThatLeave(4));
  }
}
