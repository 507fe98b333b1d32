package org.alea.host.coordinates;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.math.linalg.Rows;

/**
 * Compares systems of coordinates on the same draws. For each coordinate, κ = sd(value) ×
 * sd(gradient) is 1 if it is normal and independent of the others, and grows in a funnel or a
 * ridge. A sampler's step shrinks as (Σ κ²)^¼, and the steps to an effective draw grow with the
 * largest κ.
 */
public final class CoordinateChoice {
  /** What a sampler spends on a step besides the gradient, in all and for each coordinate. */
  private static final double STEP_OPERATIONS = 3000;

  private static final double COORDINATE_OPERATIONS = 30;

  /** The model's own coordinates must be this much quicker. */
  private static final double MARGIN = 1.5;

  /**
   * Coordinates that add this much, and so many times the model's own, turn seconds into minutes.
   */
  private static final double DEAR_OPERATIONS = 1.5e6;

  private static final double DEAR_RATIO = 8;

  private final Model model;
  private final List<double[]> draws;
  private final List<double[]> gradients = new ArrayList<>();

  /** Takes draws from the posterior, at each of which it evaluates one gradient. */
  public CoordinateChoice(Model model, Evaluator evaluator, List<double[]> draws) {
    this.model = model;
    this.draws = draws;
    for (double[] draw : draws) {
      gradients.add(new double[draw.length]);
      evaluator.logDensityGradient(draw, gradients.getLast());
    }
  }

  /** Whether some coordinates cost too much to be used before draws have shown that they pay. */
  public static boolean areDear(Reparameterization.Coordinates coordinates, Model model) {
    return coordinates.operations()
        > Math.max(DEAR_OPERATIONS, DEAR_RATIO * model.operationsPerGradient());
  }

  /**
   * The best of some candidates; or none, if the model's own are better and that is allowed or
   * saves much.
   */
  public Optional<Reparameterization.Coordinates> best(
      List<Reparameterization.Coordinates> candidates, boolean mayDecline) {
    // What only some candidates change are linear effects, whose correlations a metric can learn.
    IntPredicate compared =
        i -> candidates.stream().allMatch(it -> it.changes(i) == candidates.getFirst().changes(i));
    Reparameterization.Coordinates best = candidates.getFirst();
    double bestSteps = Double.POSITIVE_INFINITY;
    for (Reparameterization.Coordinates candidate : candidates) {
      double steps = steps(candidate, compared);
      if (steps * operations(candidate.operations()) < bestSteps * operations(best.operations())) {
        best = candidate;
        bestSteps = steps;
      }
    }
    // A funnel costs more than time: its neck is seldom seen, and the fit ends unreliable.
    boolean dear = areDear(best, model);
    double gain = Math.pow(steps(draws, gradients, compared) / bestSteps, dear ? 1 : 2);
    return (mayDecline || dear) && MARGIN * gain * operations(0) < operations(best.operations())
        ? Optional.empty()
        : Optional.of(best);
  }

  private double steps(Reparameterization.Coordinates candidate, IntPredicate compared) {
    Chart chart = new Chart(candidate, model.dimension());
    List<double[]> points = new ArrayList<>();
    List<double[]> slopes = new ArrayList<>();
    for (int k = 0; k < draws.size(); k++) {
      double[] known = gradients.get(k);
      points.add(chart.point(draws.get(k)));
      slopes.add(new double[known.length]);
      chart.evaluate(
          (_, gradient) -> {
            System.arraycopy(known, 0, gradient, 0, known.length);
            return 0;
          },
          points.getLast(),
          true,
          slopes.getLast());
    }
    return steps(points, slopes, compared);
  }

  private double operations(long added) {
    return STEP_OPERATIONS
        + COORDINATE_OPERATIONS * model.dimension()
        + model.operationsPerGradient()
        + added;
  }

  private static double steps(List<double[]> points, List<double[]> slopes, IntPredicate compared) {
    double[] ofPoints = variances(points);
    double[] ofSlopes = variances(slopes);
    double largest = 1;
    double sum = 0;
    for (int i = 0; i < ofPoints.length; i++) {
      double square = compared.test(i) ? Math.max(1, ofPoints[i] * ofSlopes[i]) : 1;
      largest = Math.max(largest, square);
      sum += square;
    }
    return Math.sqrt(largest * Math.sqrt(sum));
  }

  /** The variance of each coordinate. */
  public static double[] variances(List<double[]> points) {
    double[] means = new double[points.getFirst().length];
    double[] variances = new double[means.length];
    for (double[] point : points) {
      Rows.addScaled(1.0 / points.size(), point, 0, means, 0, means.length);
    }
    for (double[] point : points) {
      for (int i = 0; i < means.length; i++) {
        variances[i] += (point[i] - means[i]) * (point[i] - means[i]) / points.size();
      }
    }
    return variances;
  }
}
