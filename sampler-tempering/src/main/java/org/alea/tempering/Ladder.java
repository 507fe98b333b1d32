package org.alea.tempering;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.SmoothedWeights;

/** The inverse temperatures, and what the swaps between them have shown. */
final class Ladder {
  private static final int MOST_RUNGS = 64;

  /** Ascending from 0 to 1. */
  final double[] betas;

  /** For each pair of neighbours, the sum of the chances that a swap is refused. */
  private final double[] refusals;

  /** For each pair, the log of the sum of the ratios of its two densities. */
  private final double[] logRatios;

  /** For the state at each rung: -1 if it last touched the posterior, 1 the reference, else 0. */
  private final double[] headings;

  /** The scans, and the states that have gone from the reference to the posterior and back. */
  private final double[] counts = new double[2];

  Ladder(double[] betas) {
    this.betas = betas;
    refusals = new double[betas.length - 1];
    logRatios = new double[betas.length - 1];
    headings = new double[betas.length];
    forget();
  }

  /** Rungs that crowd toward 0, where a density changes fastest. */
  static Ladder first(int rungs) {
    return new Ladder(
        IntStream.range(0, rungs).mapToDouble(k -> Math.pow(k / (rungs - 1.0), 4)).toArray());
  }

  void forget() {
    Arrays.fill(refusals, 0);
    Arrays.fill(logRatios, Double.NEGATIVE_INFINITY);
    Arrays.fill(counts, 0);
  }

  /**
   * Proposes the swaps of even or of odd pairs, given V at each rung.
   *
   * @param swap exchanges a rung's state with the next one's
   */
  void scan(double[] excess, long parity, RandomGenerator random, IntConsumer swap) {
    counts[0]++;
    for (int k = 0; k < refusals.length; k++) {
      double gap = betas[k + 1] - betas[k];
      double chance = Math.min(1, Math.exp(gap * (excess[k] - excess[k + 1])));
      refusals[k] += 1 - chance;
      if (excess[k] > Double.NEGATIVE_INFINITY) {
        logRatios[k] = SmoothedWeights.logSumExp(new double[] {logRatios[k], gap * excess[k]});
      }
      if (k % 2 == parity % 2 && random.nextDouble() < chance) {
        swap.accept(k);
        double heading = headings[k];
        headings[k] = headings[k + 1];
        headings[k + 1] = heading;
      }
    }
    counts[1] += headings[0] < 0 ? 1 : 0;
    headings[0] = 1;
    headings[refusals.length] = -Math.abs(headings[refusals.length]);
  }

  /** The sum of the rates of refusal, which hardly depends on the number of rungs. */
  double barrier() {
    return Arrays.stream(refusals).sum() / Math.max(1, counts[0]);
  }

  double roundTrips() {
    return counts[1];
  }

  /** The stepping-stone estimate of the log mean of exp(V) under the reference. */
  double logNormalizer() {
    return Arrays.stream(logRatios).map(each -> each - Math.log(counts[0])).sum();
  }

  /** A ladder whose pairs refuse equally often; with 0 rungs, about twice the barrier. */
  Ladder tuned(int wanted) {
    int rungs = wanted > 0 ? wanted : Math.clamp(Math.round(2.2 * barrier()) + 2, 3, MOST_RUNGS);
    double[] cumulative = new double[betas.length];
    for (int k = 0; k < refusals.length; k++) {
      cumulative[k + 1] = cumulative[k] + refusals[k] + 1e-3 * (1 + counts[0]);
    }
    double[] next = new double[rungs];
    for (int j = 1, k = 0; j < rungs - 1; j++) {
      double goal = cumulative[refusals.length] * j / (rungs - 1);
      while (cumulative[k + 1] < goal) {
        k++;
      }
      double share = (goal - cumulative[k]) / (cumulative[k + 1] - cumulative[k]);
      // A pair at 0 that nearly always refuses hides decades of temperature.
      double power = 1 + 8 * Math.pow(refusals[0] / Math.max(1, counts[0]), 4);
      next[j] =
          k == 0
              ? betas[1] * Math.pow(share, power)
              : betas[k] * Math.pow(betas[k + 1] / betas[k], share);
    }
    next[rungs - 1] = 1;
    return new Ladder(next);
  }

  void write(DataOutput out) throws IOException {
    for (double[] values : List.of(betas, refusals, logRatios, headings, counts)) {
      Numbers.write(out, values);
    }
  }

  static Ladder read(DataInput in) throws IOException {
    Ladder ladder = new Ladder(Numbers.read(in));
    for (double[] values :
        List.of(ladder.refusals, ladder.logRatios, ladder.headings, ladder.counts)) {
      Numbers.readInto(in, values);
    }
    return ladder;
  }
}
