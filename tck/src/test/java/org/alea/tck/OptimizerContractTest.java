package org.alea.tck;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.tck.checks.OptimizerChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound optimizer passes, and each fault fails its clause. */
class OptimizerContractTest extends OptimizerContract {
  enum Fault {
    NONE,
    STOPS_EARLY,
    TRUSTS_NAN,
    SWALLOWS,
    OWN_CHANCE
  }

  /** Gradient ascent that halves a step until it gains. */
  record Backtracking(Fault fault, RandomGenerator own) implements Optimizer {
    @Override
    public String name() {
      return "backtracking";
    }

    @Override
    public Ascent start(
        Objective objective, double[] point, Options options, RandomGenerator random) {
      return new Ascent() {
        @Override
        public Status step() {
          try {
            return climb(objective, point);
          } catch (RuntimeException failure) {
            if (fault == Fault.SWALLOWS) {
              return Status.STALLED;
            }
            throw failure;
          }
        }

        @Override
        public double[] position() {
          return point;
        }
      };
    }

    private Ascent.Status climb(Objective objective, double[] point) {
      double[] slope = new double[point.length];
      double here = objective.value(point, slope);
      double tolerance = fault == Fault.STOPS_EARLY ? 0.1 : 1e-6;
      if (Arrays.stream(slope).noneMatch(s -> Math.abs(s) > tolerance)) {
        return Ascent.Status.CONVERGED;
      }
      double[] next = point.clone();
      for (double size = fault == Fault.OWN_CHANCE ? own.nextDouble() : 1;
          size > 1e-12;
          size /= 2) {
        for (int i = 0; i < point.length; i++) {
          next[i] = point[i] + size * slope[i];
        }
        double there = objective.value(next, new double[point.length]);
        if (there > here || (fault == Fault.TRUSTS_NAN && Double.isNaN(there))) {
          System.arraycopy(next, 0, point, 0, point.length);
          return Ascent.Status.CLIMBING;
        }
      }
      return Ascent.Status.STALLED;
    }
  }

  @Override
  protected Optimizer plugin() {
    return new Backtracking(Fault.NONE, new SplittableRandom(1));
  }

  @ParameterizedTest
  @CsvSource({
    "STOPS_EARLY, correlated normal",
    "TRUSTS_NAN, NaN",
    "SWALLOWS, cancellation",
    "OWN_CHANCE, seed"
  })
  void aFaultFailsItsClause(Fault fault, String clause) {
    Outcomes.assertFails(
        clause,
        new OptimizerChecks(new Backtracking(fault, new SplittableRandom(1)), Options.none())
            .all());
  }
}
