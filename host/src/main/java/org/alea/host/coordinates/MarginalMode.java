package org.alea.host.coordinates;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.api.Reparameterization;

/**
 * Coordinates for a fit that has no warm-up, and the highest point in them. The latent parameters
 * are about standard normal there, so that point has about the hyperparameters' marginal mode.
 *
 * @param point in those coordinates
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record MarginalMode(double[] point, Reparameterization.Coordinates coordinates) {
  private static final int ROUNDS = 3;
  private static final int STEPS = 60;
  private static final int DRAWS = 20;

  /** The gradient's mean square that standard normal draws may have; 1 is exact. */
  private static final double WORST_FIT = 10;

  /** Searches from a position. There is none if the coordinates fit the posterior badly. */
  public static Optional<MarginalMode> from(
      double[] start, Model model, Registry registry, RandomGenerator random) {
    Reparameterization found = model.capability(Reparameterization.class).orElse(null);
    Optimizer optimizer = Optimizer.preferred(registry, false).orElse(null);
    if (found == null || optimizer == null) {
      return Optional.empty();
    }
    try (Evaluator evaluator = model.open(true)) {
      ConditionalMode first = ConditionalMode.from(start, found, evaluator);
      Reparameterization.Coordinates fitted = first.coordinates();
      double[] position = first.position();
      for (int round = 0; round < (fitted.dependsOnDraws() ? ROUNDS : 1); round++) {
        Chart chart = new Chart(fitted, start.length);
        Objective density =
            (z, slope) -> chart.evaluate(evaluator::logDensityGradient, z, true, slope);
        if (!Double.isFinite(density.value(chart.point(position), new double[start.length]))) {
          return Optional.empty();
        }
        Ascent ascent =
            optimizer.start(
                density, chart.point(position), Options.none().with("tolerance", 1e-2), random);
        int steps = 0;
        while (steps < STEPS && ascent.step() == Ascent.Status.CLIMBING) {
          steps++;
        }
        position = chart.position(ascent.position()).clone();
        fitted = found.fit(List.of(position)).getFirst();
        fitted = found.fit(around(position, fitted, random)).getFirst();
      }
      MarginalMode mode = new MarginalMode(new Chart(fitted, start.length).point(position), fitted);
      return mode.misfit(evaluator, around(position, fitted, random)) < WORST_FIT
          ? Optional.of(mode)
          : Optional.empty();
    }
  }

  /** Positions with the same hyperparameters, in pairs on opposite sides of the latent centre. */
  private static List<double[]> around(
      double[] position, Reparameterization.Coordinates coordinates, RandomGenerator random) {
    Chart chart = new Chart(coordinates, position.length);
    double[] point = chart.point(position);
    List<double[]> draws = new ArrayList<>();
    while (draws.size() < DRAWS) {
      for (int i = 0; i < point.length; i++) {
        if (coordinates.changes(i)) {
          point[i] = draws.size() % 2 == 0 ? random.nextGaussian() : -point[i];
        }
      }
      draws.add(chart.position(point).clone());
    }
    return draws;
  }

  private double misfit(Evaluator evaluator, List<double[]> draws) {
    Chart chart = new Chart(coordinates, point.length);
    double[] gradient = new double[point.length];
    double sum = 0;
    int count = 0;
    for (double[] draw : draws) {
      double value =
          chart.evaluate(evaluator::logDensityGradient, chart.point(draw), true, gradient);
      for (int i = 0; i < gradient.length; i++) {
        sum += coordinates.changes(i) ? gradient[i] * gradient[i] + 0 * value : 0;
        count += coordinates.changes(i) ? 1 : 0;
      }
    }
    return sum / count;
  }
}
