package org.alea.host.coordinates;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.api.Reparameterization;
import org.alea.math.linalg.Rows;

/**
 * The latent parameters' mode given the hyperparameters of a start, and the coordinates fitted
 * there. Each fit is a quadratic expansion, so the way to its centre is a step of Newton's method.
 *
 * @param position the start, with the latent parameters at that mode
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ConditionalMode(double[] position, Reparameterization.Coordinates coordinates) {
  private static final int MOST_STEPS = 12;
  private static final int MOST_HALVINGS = 10;

  public static ConditionalMode from(
      double[] start, Reparameterization reparameterization, Evaluator evaluator) {
    double[] position = start.clone();
    double[] gradient = new double[start.length];
    double[] slope = new double[start.length];
    double height = evaluator.logDensityGradient(position, slope);
    Reparameterization.Coordinates fitted = reparameterization.fit(List.of(position)).getFirst();
    for (int step = 0; step < MOST_STEPS; step++) {
      Chart chart = new Chart(fitted, start.length);
      double[] point = chart.point(position);
      double[] trial = point.clone();
      double gain = 0;
      for (int halvings = 0; halvings < MOST_HALVINGS && !(gain > 0); halvings++) {
        for (int i = 0; i < trial.length; i++) {
          trial[i] = point[i] * (fitted.changes(i) ? 1 - Math.scalb(1.0, -halvings) : 1);
        }
        double[] moved = chart.position(trial);
        gain = evaluator.logDensityGradient(moved, gradient) - height;
        // Far more than the slope promises is no ascent, but rounding in a density that overflows.
        double promised = 0;
        for (int i = 0; i < moved.length; i++) {
          promised += slope[i] * (moved[i] - position[i]);
        }
        gain = gain > 2 * promised + 1 || !isModerate(gradient, slope) ? 0 : gain;
      }
      if (!(gain > 0 && Double.isFinite(gain))) {
        break;
      }
      position = chart.position(trial).clone();
      height += gain;
      System.arraycopy(gradient, 0, slope, 0, slope.length);
      fitted = reparameterization.fit(List.of(position)).getFirst();
      if (gain < 1 + 0.1 * start.length || !fitted.dependsOnDraws()) {
        break;
      }
    }
    return new ConditionalMode(position, fitted);
  }

  private static boolean isModerate(double[] gradient, double[] before) {
    int n = gradient.length;
    return Rows.dot(gradient, 0, gradient, 0, n) < 1e6 * (1 + Rows.dot(before, 0, before, 0, n));
  }

  /** A position drawn around the mode, or the mode if the model rejects that one. */
  public double[] scattered(Evaluator evaluator, RandomGenerator random) {
    Chart chart = new Chart(coordinates, position.length);
    double[] point = chart.point(position);
    for (int i = 0; i < point.length; i++) {
      point[i] += coordinates.changes(i) ? 0.5 * random.nextGaussian() : 0;
    }
    double[] drawn = chart.position(point).clone();
    double[] gradient = new double[drawn.length];
    double change = evaluator.logDensityGradient(drawn, gradient) - evaluator.logDensity(position);
    return change > -10.0 * drawn.length && Arrays.stream(gradient).allMatch(Double::isFinite)
        ? drawn
        : position;
  }
}
