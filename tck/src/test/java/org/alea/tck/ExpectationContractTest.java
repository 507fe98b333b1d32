package org.alea.tck;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.api.Expectation;
import org.alea.api.Options;
import org.alea.tck.checks.ExpectationChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound expectation passes, and each fault fails its clause. */
class ExpectationContractTest extends ExpectationContract {
  enum Fault {
    NONE,
    TOUCHES_ZERO,
    UNEVEN,
    ONE_NUMBER_A_POINT,
    FIXED_SEED
  }

  record Plain(Fault fault) implements Expectation {
    @Override
    public String name() {
      return "plain";
    }

    @Override
    public Points points(int dimension, Options options, RandomGenerator given) {
      RandomGenerator random = fault == Fault.FIXED_SEED ? new SplittableRandom(1) : given;
      return switch (fault) {
        case NONE, FIXED_SEED -> point -> Arrays.setAll(point, _ -> random.nextDouble());
        case TOUCHES_ZERO -> point -> Arrays.setAll(point, _ -> random.nextInt(64) / 64.0);
        case UNEVEN -> point -> Arrays.setAll(point, _ -> Math.sqrt(random.nextDouble()));
        case ONE_NUMBER_A_POINT -> point -> Arrays.fill(point, random.nextDouble());
      };
    }
  }

  @Override
  protected Expectation plugin() {
    return new Plain(Fault.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "TOUCHES_ZERO, cube",
    "UNEVEN, cube",
    "ONE_NUMBER_A_POINT, bias",
    "FIXED_SEED, knows its error",
    "FIXED_SEED, seed"
  })
  void aFaultFailsItsClause(Fault fault, String clause) {
    Outcomes.assertFails(clause, new ExpectationChecks(new Plain(fault), Options.none()).all());
  }
}
