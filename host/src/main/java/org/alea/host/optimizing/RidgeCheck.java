package org.alea.host.optimizing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.diagnostics.ColumnChecks;
import org.alea.host.objective.LogDensity;
import org.alea.host.run.Run;

/**
 * Finds a ridge through an optimum, straight or curved. A climb from a point nearby comes back to a
 * peak, but on a ridge it keeps the part of the displacement that lies along it.
 */
final class RidgeCheck {
  private static final double JITTER = 0.01;

  /** How far, relative to its size, a parameter must have moved. */
  private static final double MOVED = 1e-4;

  /** The second climb starts this many times as far along the suspected ridge. */
  private static final double STRIDE = 20;

  private static final double SAME_HEIGHT = 1e-6;

  private final Run run;
  private final LogDensity density;
  private final MaximumCheck outputs;
  private final double[] optimum;
  private final double lowest;

  RidgeCheck(Run run, LogDensity density, MaximumCheck outputs, double[] optimum, double value) {
    this.run = run;
    this.density = density;
    this.outputs = outputs;
    this.optimum = optimum;
    lowest = value - SAME_HEIGHT - 64 * Math.ulp(value);
  }

  /** A warning that names the parameters on the ridge, with climbs of so many iterations. */
  Optional<String> warning(long iterations) {
    Optional<Optimizer> exact = Optimizer.preferred(run.registry(), false);
    if (exact.isEmpty() || density.batchSize() > 0 || optimum.length < 2) {
      return Optional.empty();
    }
    RandomGenerator random = run.streams(1).stream(0, "ridge");
    double[] point = new double[optimum.length];
    Arrays.setAll(
        point,
        i -> optimum[i] + JITTER * Math.max(1, Math.abs(optimum[i])) * random.nextGaussian());
    double[] near = climb(exact.get(), point, iterations, random);
    if (moved(near, MOVED).isEmpty()) {
      return Optional.empty();
    }
    Arrays.setAll(point, i -> optimum[i] + STRIDE * (near[i] - optimum[i]));
    List<String> names = moved(climb(exact.get(), point, iterations, random), STRIDE * MOVED / 2);
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The maximum is not unique: %s can change together and leave the density as high."
                    .formatted(ColumnChecks.some(names))
                + " Add a prior, or fix one of them.");
  }

  /** The end of a climb that reaches the optimum's height; otherwise the optimum. */
  private double[] climb(
      Optimizer optimizer, double[] from, long iterations, RandomGenerator random) {
    double[] gradient = new double[from.length];
    if (!Double.isFinite(density.value(from, gradient))) {
      return optimum;
    }
    Ascent ascent = optimizer.start(density, from.clone(), Options.none(), random);
    ascent.run(iterations);
    return density.value(ascent.position(), gradient) >= lowest
        ? ascent.position().clone()
        : optimum;
  }

  private List<String> moved(double[] point, double least) {
    double[] before = outputs.parameters(optimum);
    double[] after = outputs.parameters(point);
    List<String> names = new ArrayList<>();
    List<String> columns = run.model().columns();
    for (int i = 0; i < before.length; i++) {
      if (Math.abs(after[i] - before[i]) > least * Math.max(1, Math.abs(before[i]))) {
        names.add(run.labels().named(columns.get(i)));
      }
    }
    return names;
  }
}
