package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.alea.ad.graph.GraphTape;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** The mean slope and curvature of a density's rest along each of its predictors, over draws. */
final class Curvatures {
  private static final int MOST_PROBES = 12;

  private final GraphTape predictors;
  private final GraphTape rest;
  private final boolean[] residual;
  private final boolean[] ofPrior;

  /** For each predictor, minus the second derivative, the first, and whether it centres on 0. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Estimate(double[] weights, double[] slopes, boolean[] centred) {}

  Curvatures(DensityTerms terms, ScalarGraph graph) {
    int[] nodes = terms.predictors.stream().toArray();
    predictors = new GraphTape(graph, nodes, new int[0], false);
    rest = new GraphTape(graph, new int[] {terms.rest}, nodes, true);
    residual = new boolean[nodes.length];
    ofPrior = new boolean[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      residual[i] = terms.residuals.get(nodes[i]);
      ofPrior[i] = terms.ofPrior.get(nodes[i]);
    }
  }

  /** Roughly the instructions that each draw costs. */
  double size() {
    return 2 * predictors.size() + 4 * rest.size();
  }

  Estimate estimate(List<double[]> draws, Machine machine) {
    int n = residual.length;
    GraphTape.Frame linear = predictors.new Frame(machine);
    Sums sums = new Sums(rest.new Frame(machine), steps(draws, linear));
    int probes = Math.clamp((long) (4e5 / size()), 1, Math.max(1, MOST_PROBES / draws.size()));
    double[] values = new double[n];
    for (double[] draw : draws) {
      evaluate(draw, linear, values);
      for (int probe = 0; probe < probes; probe++) {
        sums.add(draw, values);
      }
    }
    Estimate estimate = new Estimate(new double[n], new double[n], new boolean[n]);
    for (int i = 0; i < n; i++) {
      double secant = sums.counts[i] == 0 ? 0 : Math.max(0, sums.curvatures[i] / sums.counts[i]);
      // A heavy tail has no curvature far out. Reweighted least squares gives it a normal's.
      double reweighted = residual[i] && sums.sizes[i] > 0 ? sums.inward[i] / sums.sizes[i] : 0;
      estimate.centred[i] = ofPrior[i] && reweighted > 0;
      estimate.weights[i] =
          estimate.centred[i]
              ? reweighted
              : Math.max(secant, (draws.size() == 1 ? 1 : 0.25) * reweighted);
      estimate.slopes[i] = sums.counts[i] == 0 ? 0 : sums.slopes[i] / sums.counts[i];
    }
    return estimate;
  }

  private void evaluate(double[] draw, GraphTape.Frame linear, double[] values) {
    linear.setInputs(draw);
    linear.forward();
    for (int i = 0; i < values.length; i++) {
      values[i] = linear.values[predictors.root(i)];
    }
  }

  /** Half a standard deviation of each predictor, which spans a kink. */
  private double[] steps(List<double[]> draws, GraphTape.Frame linear) {
    double[] first = new double[residual.length];
    double[] values = new double[residual.length];
    double[] squares = new double[residual.length];
    evaluate(draws.getFirst(), linear, first);
    for (double[] draw : draws.subList(1, Math.min(draws.size(), 6))) {
      evaluate(draw, linear, values);
      for (int i = 0; i < values.length; i++) {
        squares[i] += (values[i] - first[i]) * (values[i] - first[i]);
      }
    }
    Arrays.setAll(squares, i -> Math.clamp(0.15 * Math.sqrt(squares[i]), 1e-3, 0.5));
    return squares;
  }

  /** All predictors move at once, with random signs, so that cross terms average out. */
  private final class Sums {
    final int[] counts = new int[residual.length];
    final double[] slopes = new double[residual.length];
    final double[] curvatures = new double[residual.length];
    final double[] inward = new double[residual.length];
    final double[] sizes = new double[residual.length];
    private final double[] above = new double[residual.length];
    private final SplittableRandom signs = new SplittableRandom(1);
    private final GraphTape.Frame frame;
    private final double[] steps;

    Sums(GraphTape.Frame frame, double[] steps) {
      this.frame = frame;
      this.steps = steps;
    }

    void add(double[] draw, double[] values) {
      for (int i = 0; i < steps.length; i++) {
        steps[i] = signs.nextBoolean() ? steps[i] : -steps[i];
      }
      differentiate(draw, values, 1);
      for (int i = 0; i < steps.length; i++) {
        above[i] = frame.adjoints[rest.leaf(i)];
      }
      differentiate(draw, values, -1);
      for (int i = 0; i < steps.length; i++) {
        double below = frame.adjoints[rest.leaf(i)];
        if (Double.isFinite(above[i] + below + values[i])) {
          counts[i]++;
          slopes[i] += 0.5 * (above[i] + below);
          curvatures[i] += (below - above[i]) / (2 * steps[i]);
          inward[i] -= 0.5 * (above[i] + below) * Math.signum(values[i]);
          sizes[i] += Math.abs(values[i]);
        }
      }
    }

    private void differentiate(double[] draw, double[] values, int side) {
      frame.setInputs(draw);
      for (int i = 0; i < steps.length; i++) {
        frame.values[rest.leaf(i)] = values[i] + side * steps[i];
      }
      frame.forward();
      frame.adjoints[rest.root(0)] = 1;
      frame.reverse();
    }
  }
}
