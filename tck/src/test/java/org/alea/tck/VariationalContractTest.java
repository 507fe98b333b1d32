package org.alea.tck;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;
import org.alea.tck.checks.VariationalChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A crude algorithm that says so passes, and each fault fails its clause. */
class VariationalContractTest extends VariationalContract {
  enum Fault {
    NONE,
    STAYS,
    NO_DOUBTS,
    FIXED_SEED
  }

  /** A standard normal around the mode. */
  record AroundMode(Fault fault) implements VariationalAlgorithm {
    @Override
    public String name() {
      return "around-mode";
    }

    @Override
    public VariationalFit fit(VariationalSetup setup) {
      double[] point = setup.initialPoint(1);
      double[] slope = new double[point.length];
      for (int step = 0; step < (fault == Fault.STAYS ? 1 : 500); step++) {
        setup.logDensity().value(point, slope);
        Arrays.setAll(point, i -> point[i] + 0.2 * slope[i]);
      }
      return new Ball(
          point,
          fault == Fault.FIXED_SEED ? new RandomStreams(1, 0) : setup.streams(),
          fault == Fault.NO_DOUBTS ? List.of() : List.of("the spread is a guess"));
    }
  }

  record Ball(double[] mean, RandomStreams streams, List<String> doubts) implements VariationalFit {
    @Override
    public InverseMetric covariance() {
      return InverseMetric.ofDiagonal(Arrays.stream(mean).map(_ -> 1).toArray());
    }

    @Override
    public LogDensities draw(int index, double[] position) {
      RandomGenerator random = streams.stream(index, "draw");
      Arrays.setAll(position, i -> mean[i] + random.nextGaussian());
      return new LogDensities(Double.NaN, Double.NaN);
    }

    @Override
    public boolean converged() {
      return true;
    }
  }

  @Override
  protected VariationalAlgorithm plugin() {
    return new AroundMode(Fault.NONE);
  }

  @ParameterizedTest
  @CsvSource({"STAYS, finds the mean", "NO_DOUBTS, right or doubts", "FIXED_SEED, seed"})
  void aFaultFailsItsClause(Fault fault, String clause) {
    Outcomes.assertFails(
        clause, new VariationalChecks(new AroundMode(fault), registry(), Options.none()).all());
  }
}
