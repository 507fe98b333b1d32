package org.alea.host.optimizing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.InferenceException;
import org.alea.api.Optimizer;
import org.alea.host.objective.LogDensity;
import org.alea.host.run.Run;

/** Steps an optimizer to its end, and takes no optimizer's word that the end is a maximum. */
final class OptimizerLoop {
  private static final int STEPS_REMEMBERED = 5;
  private static final int MOST_RESTARTS = 8;
  private static final double JITTER = 1e-3;
  private static final double SAME_HEIGHT = 1e-3;
  private static final double EXACT_HEIGHT = 1e-8;
  private static final int FEWEST_RIDGE_ITERATIONS = 200;

  /** Slopes beside a kink are moderate; those in a spike of infinite density are not. */
  private static final double STEEPEST_KINK = 1e7;

  private final Run run;
  private final LogDensity density;
  private final Optimizer optimizer;
  private final long mostIterations;
  private final boolean saving;
  private final List<double[]> path = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private final double[] gradient;
  private double[] position;
  private double[] earlier;
  private double value;
  private long iterations;
  private boolean converged = true;

  OptimizerLoop(Run run, LogDensity density, Optimizer optimizer) {
    this.run = run;
    this.density = density;
    this.optimizer = optimizer;
    int given = run.options().get(OptimizeMethod.MAX_ITERATIONS);
    mostIterations = given > 0 ? given : optimizer.stochastic() ? 2_000_000 : 20_000;
    saving = run.options().get(OptimizeMethod.SAVE_ITERATIONS);
    position = run.initialPoints(density.evaluator(), 1, 1).highest();
    earlier = position;
    gradient = new double[position.length];
  }

  /** Ends at a maximum, or throws {@link InferenceException}. */
  void run() {
    Ascent.Status status = position.length == 0 ? Ascent.Status.CONVERGED : ascend(position, 0);
    value = density.value(position, gradient);
    if (!Double.isFinite(value)) {
      throw new InferenceException(
          "'%s' ended at a point that the model rejects: %s"
              .formatted(optimizer.name(), density.evaluator().rejection(position)));
    }
    if (status == Ascent.Status.CLIMBING && run.options().get(OptimizeMethod.KEEP_UNCONVERGED)) {
      converged = false;
      doubts.add("The point is no optimum: the climb ended at its limit. Raise --max-iterations.");
      return;
    }
    MaximumCheck check = new MaximumCheck(run, density.evaluator(), position, value);
    doubts.addAll(check.check(earlier));
    if (status == Ascent.Status.CLIMBING) {
      throw failure(
          "no convergence in " + iterations + " iterations",
          "Raise --max-iterations, or rescale the parameters; the density may have no maximum.");
    }
    if (status == Ascent.Status.STALLED) {
      double spread = spreadOfRestarts();
      if (!(spread <= SAME_HEIGHT && gradientNorm() < STEEPEST_KINK)) {
        throw failure(
            "no convergence: no step helps, yet the gradient does not vanish",
            "The density may have no finite maximum, as when a hierarchical scale shrinks to zero,"
                + " or it may be rough. Try a non-centred form, or 'alea sample'.");
      }
      if (spread > EXACT_HEIGHT + 64 * Math.ulp(value)) {
        doubts.add(
            "The optimum lies on a kink or an edge of the density, and climbs from nearby end at"
                + " slightly different heights, so the point is less exact than usual.");
      }
    }
    if (doubts.isEmpty()) {
      new RidgeCheck(run, density, check, position, value)
          .warning(Math.max(FEWEST_RIDGE_ITERATIONS, 2 * iterations))
          .ifPresent(doubts::add);
    }
  }

  private Ascent.Status ascend(double[] from, int attempt) {
    RandomGenerator random = run.streams(1).stream(attempt, "optimizer");
    Ascent ascent = optimizer.start(density, from.clone(), run.options(), random);
    Ascent.Status status = Ascent.Status.CLIMBING;
    double[] recent = from;
    while (status == Ascent.Status.CLIMBING && iterations < mostIterations) {
      run.cancellation().check();
      if (saving && (path.isEmpty() || !Arrays.equals(path.getLast(), ascent.position()))) {
        path.add(ascent.position().clone());
      }
      status = ascent.step();
      if (++iterations % STEPS_REMEMBERED == 0 && !Arrays.equals(recent, ascent.position())) {
        earlier = recent;
        recent = ascent.position().clone();
      }
    }
    position = ascent.position().clone();
    return status;
  }

  /** How close two climbs in a row, from points nearby, come to the best height so far. */
  private double spreadOfRestarts() {
    int returns = 0;
    double spread = 0;
    for (int attempt = 1; attempt <= MOST_RESTARTS && returns < 2; attempt++) {
      RandomGenerator random = run.streams(1).stream(attempt, "jitter");
      double[] best = position;
      double[] nearby = Arrays.stream(best).map(x -> x + JITTER * random.nextGaussian()).toArray();
      if (Double.isFinite(density.value(nearby, gradient))) {
        ascend(nearby, attempt);
        double reached = density.value(position, gradient);
        returns = Math.abs(reached - value) <= SAME_HEIGHT ? returns + 1 : 0;
        spread = returns == 0 ? 0 : Math.max(spread, Math.abs(reached - value));
        position = reached > value ? position : best;
      }
      value = density.value(position, gradient);
    }
    return returns == 2 ? spread : Double.POSITIVE_INFINITY;
  }

  private InferenceException failure(String what, String advice) {
    int steepest = 0;
    for (int i = 0; i < gradient.length; i++) {
      steepest = Math.abs(gradient[i]) > Math.abs(gradient[steepest]) ? i : steepest;
    }
    return new InferenceException(
        String.format(
            Locale.ROOT,
            "%s; the log density is %.6g, and its slope along %s is %.3g\n%s",
            what,
            value,
            run.model().coordinateName(steepest),
            gradient[steepest],
            advice));
  }

  double[] position() {
    return position;
  }

  double value() {
    return value;
  }

  boolean converged() {
    return converged;
  }

  long iterations() {
    return iterations;
  }

  double gradientNorm() {
    return Math.sqrt(Arrays.stream(gradient).map(slope -> slope * slope).sum());
  }

  /** The points before the optimum, if they were asked for. */
  List<double[]> path() {
    return path;
  }

  List<String> doubts() {
    return doubts;
  }
}
