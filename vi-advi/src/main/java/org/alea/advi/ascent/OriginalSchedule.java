package org.alea.advi.ascent;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.random.RandomGenerator;
import org.alea.advi.elbo.Integrand;
import org.alea.advi.elbo.Noise;
import org.alea.api.Approximation;
import org.alea.api.Ascent;
import org.alea.api.InferenceException;
import org.alea.api.InverseMetric;
import org.alea.api.Objective;
import org.alea.api.Options;

/**
 * The algorithm of Kucukelbir, Tran, Ranganath, Gelman and Blei (2017): unit scales at the initial
 * point, plain reparameterized gradients, a search among five learning rates, and a stop once the
 * ELBO's relative change is small.
 */
public final class OriginalSchedule {
  private static final String LEARNING_RATE = "learning-rate";
  private static final double[] RATES = {100, 10, 1, 0.1, 0.01};
  private static final int TRIAL_STEPS = 50;
  private static final int STEPS_A_CHECK = 100;
  private static final int ELBO_DRAWS = 100;

  private final Task task;
  private final Approximation base;
  private final Integrand integrand;
  private final Noise source;
  private final double[] noise;
  private final RandomGenerator batches;

  /** The schedule for a task. */
  public OriginalSchedule(Task task) {
    this.task = task;
    double[] mean = task.setup().initialPoint(1);
    double[] ones = new double[mean.length];
    Arrays.fill(ones, 1);
    base = task.family().near(mean, InverseMetric.ofDiagonal(ones), task.setup().options());
    integrand = new Integrand(base, task.target());
    source = task.noise(0, "draws");
    noise = new double[mean.length];
    batches = task.setup().streams().stream(0, "batches");
  }

  /** Climbs until the mean or the median of the latest relative changes is under a tolerance. */
  public ElboMaximum climb(double tolerance) {
    Ascent ascent = start(tuned());
    long remembered = Math.max(2, task.limits().iterations() / STEPS_A_CHECK / 10);
    Deque<Double> changes = new ArrayDeque<>();
    double previous = Double.NaN;
    long iterations = 0;
    boolean converged = false;
    Ascent.Status status = Ascent.Status.CLIMBING;
    while (!converged && status == Ascent.Status.CLIMBING && task.mayGoOn(iterations)) {
      status = ascent.step();
      if (++iterations % STEPS_A_CHECK == 0) {
        double elbo = elbo(ascent.position());
        task.setup().trace().record(iterations, elbo);
        changes.add(iterations == STEPS_A_CHECK ? 1 : Math.abs((elbo - previous) / elbo));
        if (changes.size() > remembered) {
          changes.removeFirst();
        }
        double[] sorted = changes.stream().mapToDouble(c -> c).sorted().toArray();
        double mean = Arrays.stream(sorted).sum() / sorted.length;
        converged = mean < tolerance || sorted[sorted.length / 2] < tolerance;
        previous = elbo;
      }
    }
    Approximation member = base.moved(ascent.position());
    if (!Change.of(base, member, ascent.position(), 1).isFinite()) {
      throw new InferenceException(
          "the approximation diverged; try a smaller --learning-rate, or the default --schedule");
    }
    return new ElboMaximum(member, iterations, converged);
  }

  /** The options, with the best learning rate if the optimizer has one and the user gave none. */
  private Options tuned() {
    Options options = task.setup().options();
    if (options.given().containsKey(LEARNING_RATE)
        || task.optimizer().options().stream().noneMatch(o -> o.name().equals(LEARNING_RATE))) {
      return options;
    }
    double best = Double.NEGATIVE_INFINITY;
    double chosen = RATES[RATES.length - 1];
    for (double rate : RATES) {
      Ascent trial = start(options.with(LEARNING_RATE, rate));
      trial.run(TRIAL_STEPS);
      double elbo = elbo(trial.position());
      if (elbo > best) {
        best = elbo;
        chosen = rate;
      }
    }
    return options.with(LEARNING_RATE, chosen);
  }

  private Ascent start(Options options) {
    int draws = Math.max(1, task.limits().draws());
    Objective elbo =
        new Objective() {
          @Override
          public boolean noisy() {
            return true;
          }

          @Override
          public double value(double[] offset, double[] gradient) {
            Arrays.fill(gradient, 0);
            double sum = 0;
            for (int k = 0; k < draws; k++) {
              source.next(noise);
              sum += integrand.add(offset, noise, batches.nextLong(), gradient);
            }
            Arrays.setAll(gradient, i -> gradient[i] / draws);
            return sum / draws;
          }
        };
    return task.start(elbo, base.parameters(), 0, options);
  }

  /** The mean over the draws that the model accepts, if that is most of them. */
  private double elbo(double[] offset) {
    double sum = 0;
    int accepted = 0;
    for (int k = 0; k < ELBO_DRAWS; k++) {
      source.next(noise);
      double value = integrand.value(offset, noise, batches.nextLong());
      if (Double.isFinite(value)) {
        sum += value;
        accepted++;
      }
    }
    return 2 * accepted > ELBO_DRAWS ? sum / accepted : Double.NEGATIVE_INFINITY;
  }
}
