package org.alea.tempering;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Views;
import org.jspecify.annotations.Nullable;

/**
 * The densities reference × exp(β V), from a reference that can be drawn from at β = 0 to the
 * posterior at 1. From the prior, V is the log likelihood. Otherwise the reference is a wide normal
 * distribution around the draws so far.
 */
final class TemperedPath {
  private static final int TRIAL_DRAWS = 100;
  private static final int MOST_ATTEMPTS = 10_000;
  private static final double WIDENING = 3;
  private static final double LEAST_SD = 5;

  /** The fitted reference's means and sds; unused where the prior is the reference. */
  final double[] means;

  final double[] sds;

  private final Evaluator posterior;
  private final @Nullable Evaluator prior;
  private final @Nullable Evaluator likelihood;
  private final Views.@Nullable PriorSampler sampler;
  private final double[] slope;

  /** What V lacks of the log density with every constant and a normalized prior, on average. */
  private double constant;

  TemperedPath(ChainSetup setup, double[] start) {
    posterior = setup.evaluator();
    means = start.clone();
    sds = new double[start.length];
    Arrays.fill(sds, LEAST_SD);
    slope = new double[start.length];
    String choice = setup.options().get(Tempering.REFERENCE);
    Views.PriorSampler exact = null;
    Evaluator[] parts = {};
    try {
      Views views =
          setup
              .model()
              .capability(Views.class)
              .orElseThrow(() -> new InputException("this model does not offer its prior"));
      parts = new Evaluator[] {views.prior(true).open(true), views.likelihood(true).open(true)};
      constant =
          parts[0].logDensity(start) + parts[1].logDensity(start) - posterior.logDensity(start);
      exact = tryOut(views.priorSampler(), !choice.equals("fitted"));
    } catch (InputException noPrior) {
      if (choice.equals("prior")) {
        throw noPrior;
      }
    }
    sampler = exact;
    prior = exact == null ? null : parts[0];
    likelihood = exact == null ? null : parts[1];
  }

  /** Returns the sampler if it is wanted, and takes the prior's mass off the constant. */
  private Views.@Nullable PriorSampler tryOut(Views.PriorSampler candidate, boolean wanted) {
    RandomGenerator random = new SplittableRandom(1);
    double[] weights = new double[TRIAL_DRAWS];
    Arrays.setAll(weights, _ -> candidate.draw(random, slope));
    DoubleSummaryStatistics kept =
        Arrays.stream(weights).filter(Double::isFinite).summaryStatistics();
    if (kept.getCount() < TRIAL_DRAWS / 10 || kept.getMax() - kept.getMin() > 1e-6) {
      throw new InputException("the prior can't be drawn from exactly; try --reference fitted");
    }
    constant -= kept.getMax() + Math.log((double) kept.getCount() / TRIAL_DRAWS);
    return wanted ? candidate : null;
  }

  /** What to add to the log mean of exp(V) under the reference, for the log evidence. */
  double evidenceOffset() {
    return sampler == null ? constant : 0;
  }

  /** Takes the moments of the posterior's draws so far. */
  void refit(double[] drawMeans, double[] variances) {
    Arrays.setAll(means, i -> drawMeans[i]);
    Arrays.setAll(sds, i -> Math.max(LEAST_SD, WIDENING * Math.sqrt(Math.max(0, variances[i]))));
  }

  void draw(RandomGenerator random, double[] position) {
    if (sampler == null) {
      Arrays.setAll(position, i -> means[i] + sds[i] * random.nextGaussian());
      return;
    }
    for (int attempt = 0; !Double.isFinite(sampler.draw(random, position)); attempt++) {
      if (attempt == MOST_ATTEMPTS) {
        throw new InferenceException("the prior can't be drawn from; try --reference fitted");
      }
    }
  }

  private double reference(double[] position, double[] gradient) {
    if (prior != null) {
      return prior.logDensityGradient(position, gradient);
    }
    double sum = 0;
    for (int i = 0; i < position.length; i++) {
      double z = (position[i] - means[i]) / sds[i];
      sum -= 0.5 * z * z + Math.log(sds[i] * Math.sqrt(2 * Math.PI));
      gradient[i] = -z / sds[i];
    }
    return sum;
  }

  /** V; negative infinity where the model rejects the point. */
  double excess(double[] position) {
    double value =
        likelihood != null
            ? likelihood.logDensity(position)
            : posterior.logDensity(position) - reference(position, slope);
    return Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY;
  }

  /** The density at an inverse temperature above 0, up to a constant. */
  Evaluator at(double beta) {
    if (beta == 1) {
      return posterior;
    }
    Evaluator target = likelihood != null ? likelihood : posterior;
    double share = likelihood != null ? 1 : 1 - beta;
    return (position, gradient) -> {
      double value = beta * target.logDensityGradient(position, gradient);
      value += share * reference(position, slope);
      for (int i = 0; i < gradient.length; i++) {
        gradient[i] = beta * gradient[i] + share * slope[i];
      }
      return value;
    };
  }
}
