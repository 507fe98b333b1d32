package org.alea.advi.ascent;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.advi.elbo.Noise;
import org.alea.advi.elbo.Target;
import org.alea.api.Approximation;
import org.alea.api.Ascent;
import org.alea.api.Expectation;
import org.alea.api.InverseMetric;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;
import org.alea.api.VariationalSetup;

/**
 * What every way of climbing the ELBO is given.
 *
 * @param setup the fit's setup
 * @param target its log density
 * @param family the family
 * @param optimizer the optimizer
 * @param expectation the source of noise
 * @param limits when to stop
 */
public record Task(
    VariationalSetup setup,
    Target target,
    VariationalFamily family,
    Optimizer optimizer,
    Expectation expectation,
    Limits limits) {
  /**
   * When to stop.
   *
   * @param accuracy the change between rounds, in sds, that counts as convergence
   * @param iterations the most steps of the optimizer
   * @param evaluations the most gradients
   * @param draws behind each step at first; 0 leaves it to the schedule
   */
  public record Limits(double accuracy, long iterations, long evaluations, int draws) {}

  Noise noise(long round, String purpose) {
    RandomGenerator random = setup.streams().stream(round, purpose);
    return new Noise(expectation, setup.model().dimension(), setup.options(), random);
  }

  Ascent start(Objective elbo, int parameters, long round, Options options) {
    RandomGenerator random = setup.streams().stream(round, "optimizer");
    return optimizer.start(elbo, new double[parameters], options, random);
  }

  boolean mayGoOn(long iterations) {
    return iterations < limits.iterations && target.evaluations() < limits.evaluations;
  }

  /** The member with half the sds, for when the model rejects too many draws. */
  Approximation narrowed(Approximation member) {
    InverseMetric covariance = member.covariance();
    boolean dense = covariance.form() == InverseMetric.Form.DENSE;
    double[] values = dense ? covariance.values() : covariance.diagonal();
    double[] quarter = Arrays.stream(values).map(v -> v / 4).toArray();
    return family.near(
        member.mean(),
        dense
            ? InverseMetric.ofDense(member.dimension(), quarter)
            : InverseMetric.ofDiagonal(quarter),
        setup.options());
  }
}
