package org.alea.diagnostics;

import java.util.Arrays;
import java.util.List;

/**
 * Compares observed data with its replicates, one for each draw. It takes the replicates one
 * observation at a time, and holds a few numbers for each draw.
 */
public final class PredictiveCheck {
  /**
   * One statistic of the data and of each replicate.
   *
   * @param name such as {@code mean}
   * @param observed the data's
   * @param replicated each replicate's
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Statistic(String name, double observed, double[] replicated) {
    /** The share of replicates above the data, with half of those that equal it. */
    public double shareAbove() {
      double slack = 1e-12 * Math.abs(observed);
      return Arrays.stream(replicated)
          .filter(x -> !Double.isNaN(x))
          .map(x -> Math.abs(x - observed) <= slack ? 0.5 : x > observed ? 1 : 0)
          .average()
          .orElse(Double.NaN);
    }
  }

  private static final int CURVES = 30;

  private final double[] observed;
  private final Grid grid;
  private final double[][] counts;

  /** For each replicate, and last for the data. */
  private final double[] means;

  private final double[] squares;
  private final double[] least;
  private final double[] greatest;
  private final double[] zeros;
  private int seen;

  /** A check of this data against so many replicates, whose densities are taken on the grid. */
  public PredictiveCheck(double[] observed, int draws, Grid grid) {
    this.observed = observed;
    this.grid = grid;
    counts = new double[Math.min(CURVES, draws)][grid.size()];
    means = new double[draws + 1];
    squares = new double[draws + 1];
    least = new double[draws + 1];
    greatest = new double[draws + 1];
    zeros = new double[draws + 1];
    Arrays.fill(least, Double.POSITIVE_INFINITY);
    Arrays.fill(greatest, Double.NEGATIVE_INFINITY);
  }

  /** Takes the next observation's replicates. */
  public void add(double[] replicates) {
    double observation = observed[seen++];
    for (int draw = 0; draw < means.length; draw++) {
      double value = draw < replicates.length ? replicates[draw] : observation;
      double change = value - means[draw];
      means[draw] += change / seen;
      squares[draw] += change * (value - means[draw]);
      zeros[draw] += value == 0 ? 1 : 0;
      least[draw] = Math.min(least[draw], value);
      greatest[draw] = Math.max(greatest[draw], value);
    }
    for (int curve = 0; curve < counts.length; curve++) {
      grid.add(replicates[(int) ((long) curve * replicates.length / counts.length)], counts[curve]);
    }
  }

  /** The densities of a few replicates, spread over the draws. */
  public List<double[]> curves() {
    return Arrays.stream(counts).map(each -> grid.density(each, seen)).toList();
  }

  /**
   * The mean, sd, least and greatest value; for counts, the number of zeros in the least's place.
   */
  public List<Statistic> statistics() {
    double[] sds = Arrays.stream(squares).map(sum -> Math.sqrt(sum / (seen - 1))).toArray();
    boolean counted =
        Arrays.stream(observed).allMatch(x -> x >= 0 && x == Math.rint(x))
            && Arrays.stream(zeros).anyMatch(count -> count > 0);
    return seen == 1
        ? List.of(statistic("value", means))
        : List.of(
            statistic("mean", means),
            statistic("sd", sds),
            counted ? statistic("number of zeros", zeros) : statistic("min", least),
            statistic("max", greatest));
  }

  private static Statistic statistic(String name, double[] values) {
    return new Statistic(name, values[values.length - 1], Arrays.copyOf(values, values.length - 1));
  }
}
