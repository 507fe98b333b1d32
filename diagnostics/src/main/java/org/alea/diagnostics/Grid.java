package org.alea.diagnostics;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Equal bins in which values are counted, for drawing their distribution.
 *
 * @param first the middle of the first bin
 * @param step the width of a bin
 * @param size the number of bins
 * @param discrete whether each bin is one integer, so that nothing is smoothed
 */
public record Grid(double first, double step, int size, boolean discrete) {
  private static final int BINS = 120;
  private static final int MOST_INTEGERS = 60;

  /** Bins for the finite values, but for those so far out that they would hide the rest. */
  public static Grid around(double[] values) {
    double[] sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Grid(0, 1, 1, true);
    }
    int tail = sorted.length / 50;
    double reach = 1.5 * (sorted[sorted.length - 1 - tail] - sorted[tail]);
    reach = reach > 0 ? reach : Double.POSITIVE_INFINITY;
    double low = Math.max(sorted[0], sorted[tail] - reach);
    double high = Math.min(sorted[sorted.length - 1], sorted[sorted.length - 1 - tail] + reach);
    if (high == low
        || (high - low <= MOST_INTEGERS
            && Arrays.stream(sorted).allMatch(x -> x == Math.rint(x)))) {
      return new Grid(high == low ? low : Math.ceil(low), 1, (int) (high - low) + 1, true);
    }
    return between(low, high);
  }

  /** Bins for a continuous quantity. */
  public static Grid between(double low, double high) {
    return new Grid(low, (high - low) / (BINS - 1), BINS, false);
  }

  /** The middle of each bin. */
  public double[] points() {
    return IntStream.range(0, size).mapToDouble(i -> first + i * step).toArray();
  }

  /** Counts a value, unless it lies outside. */
  public void add(double value, double[] counts) {
    double place = Math.rint((value - first) / step);
    if (place >= 0 && place < size) {
      counts[(int) place]++;
    }
  }

  /** The density of some values. */
  public double[] density(double[] values) {
    double[] counts = new double[size];
    for (double value : values) {
      add(value, counts);
    }
    return density(counts, values.length);
  }

  /**
   * The density from the counts of so many values: a Gaussian kernel with Silverman's bandwidth,
   * reflected at both ends so that a bound keeps its mass.
   */
  public double[] density(double[] counts, int total) {
    double[] density = new double[size];
    double width = discrete ? 0 : bandwidth(counts);
    int reach = Math.min(size - 1, (int) Math.ceil(4 * width));
    double[] kernel = new double[2 * reach + 1];
    Arrays.setAll(kernel, i -> reach == 0 ? 1 : Math.exp(-0.5 * Math.pow((i - reach) / width, 2)));
    double scale = 1 / (Arrays.stream(kernel).sum() * step * Math.max(1, total));
    for (int bin = 0; bin < size; bin++) {
      for (int i = 0; i < kernel.length && counts[bin] > 0; i++) {
        int to = bin + i - reach;
        density[to < 0 ? -1 - to : to >= size ? 2 * size - 1 - to : to] +=
            counts[bin] * kernel[i] * scale;
      }
    }
    return density;
  }

  /** In bins. */
  private double bandwidth(double[] counts) {
    double n = Arrays.stream(counts).sum();
    double mean = IntStream.range(0, size).mapToDouble(i -> i * counts[i]).sum() / n;
    double squares = 0;
    double below = 0;
    int middleHalf = 0;
    for (int i = 0; i < size; i++) {
      squares += counts[i] * (i - mean) * (i - mean);
      below += counts[i];
      middleHalf += below >= n / 4 && below < 3 * n / 4 ? 1 : 0;
    }
    double width = 0.9 * Math.min(Math.sqrt(squares / n), middleHalf / 1.34) * Math.pow(n, -0.2);
    return width > 1 ? width : 1;
  }
}
