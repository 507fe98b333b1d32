package org.alea.criticism.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.api.SmoothedWeights;
import org.alea.api.Views;
import org.alea.diagnostics.LeftOut;
import org.alea.host.summary.StoredFit;
import org.alea.work.Workers;

/**
 * Moves a fit's draws towards the posterior without one row, by matching their means and then their
 * variances to the weighted ones (Paananen, Piironen, Bürkner and Vehtari, 2021).
 */
final class MomentMatching {
  private static final int MOST_ROUNDS = 12;

  private final StoredFit fit;
  private final Views.Pointwise view;
  private final List<double[]> points;
  private final double[] logDensities;
  private final double efficiency;

  /** The map {@code x -> shift + scale x}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Affine(double[] shift, double[] scale) {
    double[] of(double[] x) {
      return IntStream.range(0, x.length).mapToDouble(i -> shift[i] + scale[i] * x[i]).toArray();
    }

    double[] inverse(double[] y) {
      return IntStream.range(0, y.length).mapToDouble(i -> (y[i] - shift[i]) / scale[i]).toArray();
    }
  }

  MomentMatching(StoredFit fit, Views.Pointwise view, double efficiency) {
    this.fit = fit;
    this.view = view;
    this.efficiency = efficiency;
    points = fit.points();
    logDensities = fit.logDensities(fit.model(), true);
  }

  /** A better estimate of a row, if the draws can be moved far enough to give one. */
  Optional<LeftOut> of(int row, LeftOut plain) {
    int n = points.getFirst().length;
    Affine map = new Affine(new double[n], DoubleStream.generate(() -> 1).limit(n).toArray());
    SmoothedWeights weights = weights(points, row);
    double bound = LeftOut.largestGoodK(points.size());
    boolean scaling = false;
    for (int round = 0; round < MOST_ROUNDS && weights.paretoK() > Math.min(0.5, bound); round++) {
      Affine next = matched(map, weights.logWeights(), scaling);
      SmoothedWeights tried = weights(points.stream().map(next::of).toList(), row);
      boolean better = tried.paretoK() < weights.paretoK();
      if (!better && scaling) {
        break;
      }
      map = better ? next : map;
      weights = better ? tried : weights;
      scaling = !better;
    }
    return weights.paretoK() > bound
        ? Optional.empty()
        : Optional.of(split(map, row, plain))
            .filter(it -> !(it.paretoK() > bound) && Double.isFinite(it.elpd()));
  }

  private SmoothedWeights weights(List<double[]> moved, int row) {
    double[] ratios = fit.logDensities(fit.model(), true, moved);
    double[] own = logLikelihoods(fit, view, row, moved);
    Arrays.setAll(ratios, i -> finite(ratios[i] - own[i] - logDensities[i]));
    return SmoothedWeights.of(ratios, efficiency);
  }

  private static double finite(double logRatio) {
    return Double.isFinite(logRatio) ? logRatio : Double.NEGATIVE_INFINITY;
  }

  /** One row's log likelihood at some points. */
  static double[] logLikelihoods(
      StoredFit fit, Views.Pointwise view, int row, List<double[]> points) {
    double[] values = new double[points.size()];
    Workers.run(
        fit.threads(),
        fit.threads(),
        part -> {
          double[] rows = new double[view.rows()];
          try (Views.Pointwise.RowEvaluator evaluator = view.open()) {
            for (int i = part; i < values.length; i += fit.threads()) {
              values[i] =
                  evaluator.logLikelihoods(points.get(i), rows)
                      ? rows[row]
                      : Double.NEGATIVE_INFINITY;
            }
          }
        });
    return values;
  }

  /** The map that gives the draws the weighted moments of their images under another. */
  private Affine matched(Affine map, double[] logWeights, boolean scaling) {
    double[] weights = Arrays.stream(logWeights).map(Math::exp).toArray();
    Affine next = new Affine(map.shift.clone(), map.scale.clone());
    for (int i = 0; i < map.shift.length; i++) {
      int at = i;
      double[] x = points.stream().mapToDouble(point -> point[at]).toArray();
      double mean = Arrays.stream(x).average().orElseThrow();
      double weighted = IntStream.range(0, x.length).mapToDouble(s -> weights[s] * x[s]).sum();
      double variance =
          Arrays.stream(x).map(each -> (each - mean) * (each - mean)).average().orElseThrow();
      double wanted =
          IntStream.range(0, x.length)
              .mapToDouble(s -> weights[s] * Math.pow(x[s] - weighted, 2))
              .sum();
      next.scale[i] *= scaling && variance > 0 && wanted > 0 ? Math.sqrt(wanted / variance) : 1;
      next.shift[i] += map.scale[i] * weighted - next.scale[i] * mean;
    }
    return next;
  }

  /** Half of the draws are moved and half stay, since the estimate's numerator needs those. */
  private LeftOut split(Affine map, int row, LeftOut plain) {
    List<double[]> mixed =
        IntStream.range(0, points.size())
            .mapToObj(s -> s % 2 == 0 ? map.of(points.get(s)) : points.get(s))
            .toList();
    double[] here = fit.logDensities(fit.model(), true, mixed);
    double[] before =
        fit.logDensities(fit.model(), true, mixed.stream().map(map::inverse).toList());
    double[] own = logLikelihoods(fit, view, row, mixed);
    double logScale = Arrays.stream(map.scale).map(Math::log).sum();
    double[] ratios = new double[own.length];
    Arrays.setAll(
        ratios,
        s ->
            finite(
                here[s]
                    - own[s]
                    - SmoothedWeights.logSumExp(new double[] {here[s], before[s] - logScale})));
    SmoothedWeights weights = SmoothedWeights.of(ratios, efficiency);
    Arrays.setAll(ratios, s -> finite(weights.logWeights()[s] + own[s]));
    double elpd = SmoothedWeights.logSumExp(ratios);
    return new LeftOut(elpd, plain.elpd() + plain.penalty() - elpd, weights.paretoK());
  }
}
