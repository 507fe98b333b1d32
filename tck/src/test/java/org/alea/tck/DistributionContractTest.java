package org.alea.tck;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.DistributionKernel;
import org.alea.tck.checks.Contracts;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two sound distributions inherit the contract and pass; each fault is caught. */
class DistributionContractTest extends DistributionContract {
  @Override
  protected DistributionKernel plugin() {
    return new Exponential("none");
  }

  @Nested
  class Discrete extends DistributionContract {
    @Override
    protected DistributionKernel plugin() {
      return new Geometric();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "constant, adds up",
    "partial, has the partials",
    "generator, draws from",
    "nan, rejects NaN",
    "a name with spaces, can be typed"
  })
  void aBrokenDistributionFails(String fault, String clause) {
    Outcomes.assertFails(clause, Contracts.of(new Exponential(fault), registry(), Data.empty()));
  }

  /** Its name is its fault. */
  private record Exponential(String name) implements DistributionKernel {
    @Override
    public List<Argument> arguments() {
      return List.of(Argument.REAL, Argument.REAL);
    }

    @Override
    public double logDensity(double[] arguments, double[] partials) {
      double y = arguments[0];
      double rate = name.equals("nan") && Double.isNaN(arguments[1]) ? 1 : arguments[1];
      partials[0] = -rate;
      partials[1] = name.equals("partial") ? -y : 1 / rate - y;
      double constant = name.equals("constant") ? 0 : Math.log(rate);
      return y < 0 ? Double.NEGATIVE_INFINITY : constant - rate * y;
    }

    @Override
    public boolean canSample() {
      return true;
    }

    @Override
    public double sample(double[] parameters, RandomGenerator random) {
      return random.nextExponential() / parameters[0] * (name.equals("generator") ? 1.2 : 1);
    }
  }

  private static final class Geometric implements DistributionKernel {
    @Override
    public String name() {
      return "geometric";
    }

    @Override
    public List<Argument> arguments() {
      return List.of(Argument.INT, Argument.REAL);
    }

    @Override
    public double logDensity(double[] arguments, double[] partials) {
      double n = arguments[0];
      double p = arguments[1];
      partials[1] = 1 / p - n / (1 - p);
      return n < 0 ? Double.NEGATIVE_INFINITY : Math.log(p) + n * Math.log1p(-p);
    }
  }
}
