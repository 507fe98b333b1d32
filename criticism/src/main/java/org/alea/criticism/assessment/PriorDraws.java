package org.alea.criticism.assessment;

import java.util.DoubleSummaryStatistics;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.RandomStreams;
import org.alea.api.Views;
import org.alea.host.model.BoundModel;

/** Exact draws from a prior, or nearly so where its sampler weighs its draws. For one thread. */
public final class PriorDraws {
  private static final int PROBES = 20;
  private static final int CANDIDATES = 200;

  private final Views.PriorSampler sampler;
  private final int dimension;
  private final boolean weighted;

  /**
   * Tries the model's sampler.
   *
   * @throws InputException naming a parameter that has no prior to draw from
   */
  public PriorDraws(Model model) {
    sampler = BoundModel.views(model).priorSampler();
    dimension = model.dimension();
    RandomGenerator random = new RandomStreams(0, 0).stream(0, "probes");
    DoubleSummaryStatistics weights =
        DoubleStream.generate(() -> sampler.draw(random, new double[dimension]))
            .limit(PROBES)
            .filter(Double::isFinite)
            .summaryStatistics();
    weighted = weights.getCount() < 2 || weights.getMax() - weights.getMin() > 1e-6;
  }

  /** An unconstrained position. Weighted draws give one of many, by their weights. */
  public double[] next(RandomGenerator random) {
    double[] chosen = null;
    double best = Double.NEGATIVE_INFINITY;
    for (int tried = 0; chosen == null || (weighted && tried < CANDIDATES); tried++) {
      if (tried > 100 * CANDIDATES) {
        throw new InputException("hardly any draw of the priors meets the parameters' constraints");
      }
      double[] position = new double[dimension];
      double score = sampler.draw(random, position) - Math.log(random.nextExponential());
      chosen = score > best ? position : chosen;
      best = score > best ? score : best;
    }
    return chosen;
  }
}
