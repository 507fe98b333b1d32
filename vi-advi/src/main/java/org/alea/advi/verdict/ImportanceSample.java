package org.alea.advi.verdict;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.alea.advi.elbo.Target;
import org.alea.api.SmoothedWeights;

/** The log densities at a proposal's first draws. The draws themselves are made again as needed. */
final class ImportanceSample {
  private static final int EXACT_CHECKS = 8;

  /** Noise of this sd in the log weights takes 15% off their worth. */
  private static final double MOST_NOISE = 0.4;

  private final Proposal proposal;
  private final Target target;
  private final double[] position;
  private final double[] slope;
  private double[] model = {};
  private double[] own = {};
  private double[] mixture = {};
  private double[] squares = {};

  /** The samples of the rows behind each log density; 0 if it is exact. */
  private int samples;

  ImportanceSample(Proposal proposal, Target target, int dimension) {
    this.proposal = proposal;
    this.target = target;
    position = new double[dimension];
    slope = new double[dimension];
  }

  /**
   * Goes on by samples of the rows, if there are minibatches. A few exact values show how many
   * samples each draw needs, and whether that is still much less than the table.
   */
  void estimateIfPossible() {
    if (!target.sampling()) {
      return;
    }
    double noise = 0;
    for (int index = 0; index < EXACT_CHECKS; index++) {
      // The approximation's own draws, since the wider ones get little weight.
      proposal.draw(2 * index, position);
      double error = target.sampled(position, index + 1L, slope) - target.exact(position, slope);
      noise += error * error / EXACT_CHECKS;
    }
    double needed = Math.max(1, Math.ceil(noise / (MOST_NOISE * MOST_NOISE)));
    samples = 4 * needed * target.rowsOfASample() <= target.rows() ? (int) needed : 0;
  }

  /** The rows that one draw reads. */
  long rowsOfADraw() {
    return samples > 0 ? samples * target.rowsOfASample() : target.rows();
  }

  private double weigh(int index) {
    if (samples == 0) {
      return target.exact(position, slope);
    }
    double sum = 0;
    for (int k = 0; k < samples; k++) {
      sum += target.sampled(position, (index + 1L) * samples + k, slope) / samples;
    }
    return sum;
  }

  int size() {
    return model.length;
  }

  void growTo(int size) {
    int from = size();
    if (size <= from) {
      return;
    }
    model = Arrays.copyOf(model, size);
    own = Arrays.copyOf(own, size);
    mixture = Arrays.copyOf(mixture, size);
    squares = Arrays.copyOf(squares, size);
    for (int index = from; index < size; index++) {
      proposal.draw(index, position);
      model[index] = weigh(index);
      own[index] = proposal.ownLogDensity();
      mixture[index] = proposal.logDensity();
      squares[index] = proposal.meanSquare();
    }
  }

  /** The model's log density at a draw; NaN if it is not known exactly. */
  double logDensity(int index) {
    return samples > 0 || index >= size() ? Double.NaN : model[index];
  }

  SmoothedWeights weights() {
    return SmoothedWeights.of(
        IntStream.range(0, size()).mapToDouble(i -> model[i] - mixture[i]).toArray(), 1);
  }

  /** The terms of a variance: a weight counts for more the farther out its draw is. */
  SmoothedWeights varianceTerms() {
    return SmoothedWeights.of(
        IntStream.range(0, size())
            .mapToDouble(i -> model[i] - mixture[i] + Math.log(squares[i]))
            .toArray(),
        1);
  }

  /** log p - log q at the approximation's own draws. */
  double[] ownRatios() {
    return IntStream.range(0, size() / 2).mapToDouble(i -> model[2 * i] - own[2 * i]).toArray();
  }

  /** The weighted means and variances of the draws; a centre nearby keeps their digits. */
  Moments moments(double[] logWeights, double[] centre) {
    double[] mean = new double[centre.length];
    double[] variances = new double[centre.length];
    for (int index = 0; index < size(); index++) {
      double weight = Math.exp(logWeights[index]);
      if (weight > 1e-12) {
        proposal.draw(index, position);
        for (int i = 0; i < centre.length; i++) {
          double deviation = position[i] - centre[i];
          mean[i] += weight * deviation;
          variances[i] += weight * deviation * deviation;
        }
      }
    }
    Arrays.setAll(variances, i -> variances[i] - mean[i] * mean[i]);
    Arrays.setAll(mean, i -> centre[i] + mean[i]);
    return new Moments(mean, variances);
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Moments(double[] mean, double[] variances) {}
}
