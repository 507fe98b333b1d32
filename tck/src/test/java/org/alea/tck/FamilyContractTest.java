package org.alea.tck;

import java.util.Arrays;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;
import org.alea.tck.checks.FamilyChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound family passes, and each fault fails its clause. */
class FamilyContractTest extends FamilyContract {
  enum Fault {
    NONE,
    VARIANCE_FOR_SD,
    NO_DETERMINANT,
    NO_ENTROPY,
    STAYS,
    BIASED_SCORE
  }

  record Independent(Fault fault) implements VariationalFamily {
    @Override
    public String name() {
      return "independent";
    }

    @Override
    public Approximation near(double[] mean, InverseMetric covariance, Options options) {
      double power = fault == Fault.VARIANCE_FOR_SD ? 1 : 0.5;
      return new Member(
          fault, mean, Arrays.stream(covariance.diagonal()).map(v -> Math.pow(v, power)).toArray());
    }
  }

  /** Independent normals, whose sds share one parameter. */
  record Member(Fault fault, double[] mean, double[] sd) implements Approximation {
    @Override
    public int dimension() {
      return mean.length;
    }

    @Override
    public int parameters() {
      return mean.length + 1;
    }

    @Override
    public double transform(double[] offset, double[] noise, double[] position) {
      double stretch = Math.exp(offset[mean.length]);
      Arrays.setAll(position, i -> mean[i] + sd[i] * (offset[i] + stretch * noise[i]));
      return fault == Fault.NO_DETERMINANT
          ? 0
          : Arrays.stream(sd).map(s -> Math.log(s * stretch)).sum();
    }

    @Override
    public void addGradient(double[] offset, double[] noise, double[] slope, double[] gradient) {
      int last = mean.length;
      for (int i = 0; i < last; i++) {
        gradient[i] += slope[i] * sd[i];
        gradient[last] += slope[i] * sd[i] * Math.exp(offset[last]) * noise[i];
      }
      gradient[last] += fault == Fault.NO_ENTROPY ? 0 : last;
    }

    @Override
    public void addScore(double[] offset, double[] noise, double[] gradient) {
      gradient[0] += fault == Fault.BIASED_SCORE ? noise[0] * noise[0] : 0;
    }

    @Override
    public Approximation moved(double[] offset) {
      double[] centre = new double[mean.length];
      transform(offset, new double[mean.length], centre);
      double[] stretched = Arrays.stream(sd).map(s -> s * Math.exp(offset[mean.length])).toArray();
      return fault == Fault.STAYS ? this : new Member(fault, centre, stretched);
    }

    @Override
    public InverseMetric covariance() {
      return InverseMetric.ofDiagonal(Arrays.stream(sd).map(s -> s * s).toArray());
    }
  }

  @Override
  protected VariationalFamily plugin() {
    return new Independent(Fault.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "VARIANCE_FOR_SD, guess",
    "NO_DETERMINANT, determinant",
    "NO_ENTROPY, gradient",
    "STAYS, moves",
    "BIASED_SCORE, score"
  })
  void aFaultFailsItsClause(Fault fault, String clause) {
    Outcomes.assertFails(clause, new FamilyChecks(new Independent(fault), Options.none()).all());
  }
}
