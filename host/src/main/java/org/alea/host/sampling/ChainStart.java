package org.alea.host.sampling;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;
import org.alea.api.Reparameterization;
import org.alea.host.modes.ModeSearch;
import org.alea.host.run.MetricFile;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Starts;

/**
 * Where a chain starts, and the modes that were found on the way.
 *
 * @param position unconstrained
 * @param search what the chain's random points led to
 */
record ChainStart(double[] position, ModeSearch search) {
  /** From the worst of random points, where the density may be -1e50, no sampler finds its way. */
  private static final int CANDIDATES = 16;

  /** NUTS takes at least three gradients an iteration, and seven in the median fit. */
  private static final double GRADIENTS_PER_WARMUP_ITERATION = 0.6;

  static ChainStart find(Run run, ChainPlan plan, int id, Evaluator evaluator) {
    ModeSearch search = new ModeSearch(run, evaluator);
    if (run.model().dimension() == 0) {
      return new ChainStart(new double[0], search);
    }
    Starts starts = run.initialPoints(evaluator, id, CANDIDATES);
    if (plan.warmup() == 0) {
      return new ChainStart(starts.highest(), search);
    }
    if (!run.startsAtRandom()) {
      search.climbFrom(run.otherPoints(evaluator, id, CANDIDATES), budget(plan));
      return new ChainStart(starts.highest(), search);
    }
    search.climbFrom(starts.all(), budget(plan));
    return new ChainStart(search.start().orElse(starts.highest()), search);
  }

  /** Starts the sampler here, in learned coordinates unless the user has tuned it for others. */
  Chain begin(Run run, ChainPlan plan, int id, ChainSetup setup) {
    RandomGenerator random = run.streams(id).stream(0, "start");
    Optional<MetricFile.Learned> saved = run.learnedCoordinates(id);
    boolean learns =
        plan.warmup() >= ReparameterizedChain.SHORTEST_WARMUP
            && !run.options().has(RunOptions.METRIC_FILE)
            && !"false".equals(plan.settings().get("engaged"));
    Reparameterization found =
        plan.sampler().takesLearnedCoordinates() && (learns || saved.isPresent())
            ? run.model().capability(Reparameterization.class).orElse(null)
            : null;
    if (found == null) {
      return plan.sampler().init(setup, position, random);
    }
    return saved.isPresent()
        ? ReparameterizedChain.start(plan.sampler(), setup, found, saved.get(), position, random)
        : ReparameterizedChain.start(
            plan.sampler(), setup, found, position, run.startsAtRandom(), random);
  }

  /** The gradients that one search for modes may take. */
  static long budget(ChainPlan plan) {
    return (long) (GRADIENTS_PER_WARMUP_ITERATION * plan.warmup());
  }
}
