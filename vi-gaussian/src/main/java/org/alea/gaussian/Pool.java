package org.alea.gaussian;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.SmoothedWeights;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/**
 * Numbered draws from a mixture of normal distributions, with their importance weights. Every other
 * draw has its noise scaled up, to find mass that they miss (Hesterberg, 1995).
 */
final class Pool {
  private static final double LOG_TWO_PI = Math.log(2 * Math.PI);

  private final List<Gaussian> parts;
  private final VariationalSetup setup;
  private final double[] logScales;
  private final double[] widths;
  private final double[] noise;
  private double[] model = {};
  private double[] proposal = {};
  private double[] squares = {};

  Pool(List<Gaussian> parts, VariationalSetup setup) {
    this.parts = parts;
    this.setup = setup;
    noise = new double[setup.model().dimension()];
    logScales = parts.stream().mapToDouble(Gaussian::logScale).toArray();
    double unit = 1 / Math.sqrt(noise.length);
    widths = new double[] {1, 1 + unit, 1, 1 + 2.5 * unit};
  }

  int size() {
    return model.length;
  }

  /** The number of a draw that is the first part's own, and not widened. */
  int own(int count) {
    return 2 * count * parts.size();
  }

  void draw(int index, double[] position) {
    RandomGenerator random = setup.streams().stream(index, "proposal");
    double width = widths[index / parts.size() % widths.length];
    Arrays.setAll(noise, _ -> width * random.nextGaussian());
    parts.get(index % parts.size()).transform(noise, position);
  }

  /** The first part's log density at the latest draw, if that is its own. */
  double ownLogDensity() {
    return -0.5 * (Gaussian.dot(noise, noise) + noise.length * LOG_TWO_PI) - logScales[0];
  }

  /** Grows to about a size, at which each part and width has as many draws. */
  void growTo(int wanted) {
    int cycle = parts.size() * widths.length;
    int from = size();
    int size = Math.max(from, Math.ceilDiv(wanted, cycle) * cycle);
    model = Arrays.copyOf(model, size);
    proposal = Arrays.copyOf(proposal, size);
    squares = Arrays.copyOf(squares, size);
    double[] position = new double[noise.length];
    double[] gradient = new double[noise.length];
    double[] terms = new double[cycle];
    for (int index = from; index < size; index++) {
      draw(index, position);
      double value = setup.logDensity().value(position, gradient);
      model[index] = Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY;
      squares[index] = Gaussian.dot(noise, noise) / noise.length;
      for (int part = 0; part < parts.size(); part++) {
        double distance = parts.get(part).squaredDistance(position);
        for (int k = 0; k < widths.length; k++) {
          terms[part * widths.length + k] =
              -0.5 * (distance / (widths[k] * widths[k]) + noise.length * LOG_TWO_PI)
                  - noise.length * Math.log(widths[k])
                  - logScales[part];
        }
      }
      proposal[index] = SmoothedWeights.logSumExp(terms) - Math.log(cycle);
    }
  }

  VariationalFit.LogDensities logDensities(int index) {
    return new VariationalFit.LogDensities(model[index], proposal[index]);
  }

  double[] logRatios() {
    return IntStream.range(0, size()).mapToDouble(i -> model[i] - proposal[i]).toArray();
  }

  SmoothedWeights weights() {
    return SmoothedWeights.of(logRatios(), 1);
  }

  /** The tail of a variance's terms: a weight counts for more the farther out its draw is. */
  double shapeForVariances() {
    double[] terms = logRatios();
    Arrays.setAll(terms, i -> terms[i] + Math.log(squares[i]));
    return SmoothedWeights.of(terms, 1).paretoK();
  }

  /** The weighted means, and then the variances. */
  double[][] moments(double[] logWeights) {
    double[] centre = parts.getFirst().mean();
    double[] position = new double[noise.length];
    double[] means = new double[noise.length];
    double[] variances = new double[noise.length];
    for (int index = 0; index < size(); index++) {
      double weight = Math.exp(logWeights[index]);
      draw(index, position);
      for (int i = 0; i < position.length && weight > 0; i++) {
        means[i] += weight * (position[i] - centre[i]);
        variances[i] += weight * (position[i] - centre[i]) * (position[i] - centre[i]);
      }
    }
    Arrays.setAll(variances, i -> variances[i] - means[i] * means[i]);
    Arrays.setAll(means, i -> means[i] + centre[i]);
    return new double[][] {means, variances};
  }
}
