package org.alea.lbfgs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.alea.api.Ascent;
import org.alea.api.Objective;
import org.alea.api.Options;
import org.junit.jupiter.api.Test;

class LbfgsTest {
  private static double[] maximum(Objective objective, int mostSteps, double... start) {
    Ascent ascent = new Lbfgs().start(objective, start, Options.none(), new SplittableRandom(1));
    assertEquals(Ascent.Status.CONVERGED, ascent.run(mostSteps));
    return ascent.position();
  }

  @Test
  void followsRosenbrocksValleyInFarFewerStepsThanTheGradientWould() {
    Objective rosenbrock =
        (x, gradient) -> {
          double across = x[1] - x[0] * x[0];
          gradient[0] = 400 * x[0] * across + 2 * (1 - x[0]);
          gradient[1] = -200 * across;
          return -100 * across * across - (1 - x[0]) * (1 - x[0]);
        };
    assertArrayEquals(new double[] {1, 1}, maximum(rosenbrock, 100, -1.2, 1), 1e-5);
  }

  @Test
  void shortensAStepThatLeavesTheDomain() {
    Objective gamma =
        (x, gradient) -> {
          gradient[0] = 1 / x[0] - 1000;
          return Math.log(x[0]) - 1000 * x[0];
        };
    assertEquals(1e-3, maximum(gamma, 100, 0.5)[0], 1e-8);
  }
}
