package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.alea.api.Diagnostic;
import org.alea.api.Findings;
import org.alea.api.Options;

/** The contract of a {@link Diagnostic}. */
public record DiagnosticChecks(Diagnostic diagnostic, Options options) {
  private record Simulated(int chains, int rows, DoubleUnaryOperator of)
      implements Diagnostic.Draws {
    @Override
    public List<String> columns() {
      return List.of("lp__", "a", "b.1");
    }

    @Override
    public double[][] byChain(String column) {
      RandomGenerator random = new SplittableRandom(column.hashCode());
      double[][] draws = new double[chains][rows];
      for (double[] chain : draws) {
        Arrays.setAll(chain, _ -> of.applyAsDouble(random.nextGaussian()));
      }
      return draws;
    }

    @Override
    public boolean markovChains() {
      return chains > 1;
    }
  }

  /** Every clause. */
  public List<Check> all() {
    Simulated normal = new Simulated(4, 1000, x -> x);
    return List.of(
        new Check(
            "has no doubt of independent normal draws",
            () -> require(find(normal).doubts().isEmpty(), "it said " + find(normal).doubts())),
        new Check(
            "repeats its findings",
            () -> require(find(normal).equals(find(normal)), "two calls found different things")),
        new Check(
            "takes one chain, few draws, constants and NaN",
            () -> {
              find(new Simulated(1, 1000, x -> x));
              find(new Simulated(4, 1, x -> x));
              find(new Simulated(4, 0, x -> x));
              find(new Simulated(4, 100, _ -> 1));
              find(new Simulated(4, 100, _ -> Double.NaN));
            }));
  }

  private Findings find(Diagnostic.Draws draws) {
    Findings found = diagnostic.diagnose(draws, options);
    require(
        diagnostic.figureNames().containsAll(found.figures().keySet()),
        "its figures " + found.figures().keySet() + " are not all declared");
    return found;
  }
}
