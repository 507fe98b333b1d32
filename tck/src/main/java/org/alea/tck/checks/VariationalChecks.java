package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/** The contract of a {@link VariationalAlgorithm}. */
public record VariationalChecks(
    VariationalAlgorithm algorithm, Registry registry, Options options) {
  private static final int DRAWS = 4000;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("finds the mean of a correlated normal", this::mean),
        new Check(
            "gets a correlated normal right or doubts it", () -> honest(Target.correlatedNormal())),
        new Check("gets a skewed density right or doubts it", () -> honest(Target.skewed())),
        new Check("draws depend on the seed and the index alone", this::seeds),
        new Check("lets a cancellation pass", () -> passes(new CancellationException())),
        new Check("lets a model's error pass", () -> passes(new InputException("a model's bug"))));
  }

  private VariationalFit fit(Target target, long seed) {
    IntFunction<double[]> starts =
        attempt -> Arrays.stream(target.start()).map(x -> x + 1.0 / attempt - 1).toArray();
    return algorithm.fit(
        VariationalSetup.of(
                target, target.objective(), starts, registry, options, new RandomStreams(seed, 0))
            .withDraws(DRAWS));
  }

  private static double[] draw(VariationalFit fit, int index) {
    double[] position = new double[fit.mean().length];
    fit.draw(index, position);
    return position;
  }

  private void mean() {
    double[] mean = fit(Target.correlatedNormal(), 1).mean();
    requireNear("the mean of x", 1, mean[0], 0.25);
    requireNear("the mean of y", -2, mean[1], 0.75);
  }

  private void honest(Target target) {
    VariationalFit fit = fit(target, 1);
    if (!fit.doubts().isEmpty()) {
      return;
    }
    require(fit.converged(), "it did not converge, and has no doubts");
    List<double[]> draws = IntStream.range(0, DRAWS).mapToObj(index -> draw(fit, index)).toList();
    for (Target.Moment moment : target.moments()) {
      double found = draws.stream().mapToDouble(moment.of()).sum() / DRAWS;
      requireNear("with no doubts, the " + moment.name(), moment.mean(), found, 0.25 * moment.sd());
    }
  }

  private void seeds() {
    Target target = Target.correlatedNormal();
    double[] seventh = draw(fit(target, 1), 7);
    VariationalFit same = fit(target, 1);
    require(!Arrays.equals(seventh, draw(same, DRAWS - 1)), "two indices gave the same draw");
    require(Arrays.equals(seventh, draw(same, 7)), "one seed and index gave two draws");
    require(!Arrays.equals(seventh, draw(fit(target, 2), 7)), "two seeds gave the same draw");
  }

  private void passes(RuntimeException failure) {
    Target.correlatedNormal().requirePassedOn(failure, target -> fit(target, 1));
  }
}
