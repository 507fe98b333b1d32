package org.alea.criticism.evidence;

import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.RandomStreams;
import org.alea.api.Views;
import org.alea.criticism.assessment.Scratch;
import org.alea.host.summary.StoredFit;
import org.alea.work.Failure;

/**
 * The integral of a prior as it is written, which a declared bound or a missing constant moves from
 * 1.
 */
final class PriorMass {
  private static final int DRAWS = 20_000;
  private static final int FIRST_DRAWS = 200;

  private PriorMass() {}

  /**
   * Its logarithm.
   *
   * @throws InputException naming a parameter whose prior is improper
   */
  static Estimate of(StoredFit fit, RandomStreams streams) {
    try {
      return byDraws(fit, streams.stream(0, "prior"));
    } catch (InputException notDrawn) {
      if (isFlat(fit, Objects.requireNonNull(notDrawn.getMessage()))) {
        throw Failure.within("the evidence needs a proper prior", notDrawn);
      }
      return byBridge(fit, streams.stream(0, "prior bridge"))
          .orElseThrow(() -> Failure.within("the evidence needs a proper prior", notDrawn));
    }
  }

  private static Estimate byDraws(StoredFit fit, RandomGenerator random) {
    Views.PriorSampler sampler = fit.views().priorSampler();
    double[] position = new double[fit.model().dimension()];
    double[] first =
        DoubleStream.generate(() -> sampler.draw(random, position)).limit(FIRST_DRAWS).toArray();
    Estimate early = Estimate.ofMean(first);
    return early.error() < 1e-6
        ? early
        : Estimate.ofMean(
            DoubleStream.generate(() -> sampler.draw(random, position)).limit(DRAWS).toArray());
  }

  /** Whether the prior has no slope along some element of the parameter that a message names. */
  private static boolean isFlat(StoredFit fit, String message) {
    Model prior = fit.views().prior(false);
    double[] gradient = new double[prior.dimension()];
    try (Evaluator evaluator = prior.open(false)) {
      evaluator.logDensityGradient(fit.points().getFirst(), gradient);
    }
    return IntStream.range(0, gradient.length)
        .anyMatch(
            i ->
                gradient[i] == 0
                    && message.contains(
                        "'"
                            + prior.coordinateName(i).replaceAll("unconstrained |\\[.*", "")
                            + "'"));
  }

  /** A prior that is written out by hand is sampled. One that can't be is taken for improper. */
  private static Optional<Estimate> byBridge(StoredFit fit, RandomGenerator random) {
    Model prior = fit.views().prior(true);
    try {
      return Scratch.sample(
          fit,
          prior,
          false,
          (outcome, chains) ->
              outcome.reliable()
                  ? Optional.of(
                      Bridge.of(
                          prior, points -> fit.logDensities(prior, true, points), chains, random))
                  : Optional.empty());
    } catch (InferenceException runsOff) {
      return Optional.empty();
    }
  }
}
