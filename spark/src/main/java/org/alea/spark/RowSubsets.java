package org.alea.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;

/**
 * Compiles a program for subsets of its rows on the driver. Every subset's log density has the
 * global part, of priors and Jacobians, which a sum of subsets must count once. For any rows A,
 * that part is 2 lp(A) - lp(A and A again).
 */
final class RowSubsets {
  /** How many rows the sample should have. */
  static final int SAMPLE = 16;

  /** The most rows of one model, counting repeats, unless the groups alone are more. */
  private static final long ROWS_A_DIGIT = 1 << 18;

  private final Function<double[], Model> compiler;
  private final List<double[]> first;
  private final List<double[]> second;
  private final Model once;
  private final Model twice;

  /**
   * Compiles the global part.
   *
   * @param compiler given rows one after the other
   */
  RowSubsets(Function<double[], Model> compiler, List<double[]> sample) {
    this.compiler = compiler;
    first = sample.subList(0, Math.ceilDiv(sample.size(), 2));
    second = sample.subList(sample.size() / 2, sample.size());
    once = compile(first, List.of());
    twice = compile(first, first);
  }

  private Model compile(List<double[]> rows, List<double[]> more) {
    return compiler.apply(
        Stream.concat(rows.stream(), more.stream()).flatMapToDouble(Arrays::stream).toArray());
  }

  /** The program on a few rows. */
  Model sample() {
    return once;
  }

  /** The parts, and what leaves the global part counted once where they count it so many times. */
  List<WeightedSum.Part> counting(double globals, List<WeightedSum.Part> parts) {
    List<WeightedSum.Part> all = new ArrayList<>();
    if (globals != 1) {
      // First, so that a point that the priors reject costs no job.
      all.add(new WeightedSum.Part(2 * (1 - globals), once::open));
      all.add(new WeightedSum.Part(globals - 1, twice::open));
    }
    all.addAll(parts);
    return all;
  }

  /**
   * The density of rows with counts, from a program that knows no weights. The counts are written
   * in a large base, and each place has a model in which a row repeats as often as its digit says.
   * The compiler groups those repeats again.
   */
  List<WeightedSum.Part> weighted(DistributedRows.Groups groups) {
    long base = Math.max(2, ROWS_A_DIGIT / groups.counts().length);
    long largest = Arrays.stream(groups.counts()).max().orElseThrow();
    List<WeightedSum.Part> parts = new ArrayList<>();
    for (long place = 1; place <= largest; place *= base) {
      List<double[]> rows = new ArrayList<>();
      for (int group = 0; group < groups.counts().length; group++) {
        int digit = (int) (groups.counts()[group] / place % base);
        rows.addAll(Collections.nCopies(digit, groups.values().get(group)));
      }
      if (!rows.isEmpty()) {
        parts.add(new WeightedSum.Part((double) place, compile(rows, List.of())::open));
      }
    }
    return counting(parts.stream().mapToDouble(WeightedSum.Part::weight).sum(), parts);
  }

  /** Checks the proof numerically: two subsets of the sample must add up to the two together. */
  void requireAdditive(RandomGenerator random) {
    List<WeightedSum.Part> apart =
        counting(
            2,
            List.of(
                new WeightedSum.Part(1, once::open),
                new WeightedSum.Part(1, compile(second, List.of())::open)));
    int n = once.dimension();
    double[] position = random.doubles(n, -0.5, 0.5).toArray();
    double[] expected = new double[n];
    double[] found = new double[n];
    try (Evaluator whole = compile(second, first).open(true);
        Evaluator summed = new WeightedSum(apart, n, true)) {
      double both =
          whole.logDensityGradient(position, expected) + summed.logDensityGradient(position, found);
      double scale = 1 + Arrays.stream(expected).map(Math::abs).max().orElse(0);
      for (int i = 0; i < n && Double.isFinite(both); i++) {
        if (Math.abs(expected[i] - found[i]) > 1e-6 * scale) {
          throw new InputException(
              "the gradient by %s is not a sum over the rows, so they can't be split among executors"
                  .formatted(once.coordinateName(i)));
        }
      }
    }
  }
}
