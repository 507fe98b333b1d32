package org.alea.api;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** A way to estimate expectations: an equally weighted mean over random points. */
public interface Expectation extends Plugin {
  /** An endless sequence of points, for one thread at a time. */
  @FunctionalInterface
  interface Points {
    /** Writes the next point. Each is uniform on the open unit cube; they may be dependent. */
    void next(double[] point);
  }

  /**
   * An estimated expectation.
   *
   * @param value the estimate
   * @param standardError its estimated standard deviation
   */
  record Estimate(double value, double standardError) {}

  @Override
  default String kind() {
    return "expectation";
  }

  /**
   * Starts a sequence.
   *
   * @param random the sequence's only source of chance, which it may keep
   */
  Points points(int dimension, Options options, RandomGenerator random);

  /** Where the user names no expectation, the highest rank is chosen. The usual choice has 1. */
  default int rank() {
    return 0;
  }

  /**
   * The expectation of a function of independent variables. By default the points are shared among
   * eight independent sequences, whose spread gives the standard error.
   *
   * @param variables each one's distribution, of which only the quantiles are used
   * @param count how many times to call the function, at least 2
   */
  default Estimate estimate(
      ToDoubleFunction<double[]> function,
      List<? extends Distribution> variables,
      int count,
      Options options,
      RandomGenerator random) {
    if (count < 2) {
      throw new InputException("an expectation needs at least 2 points, found " + count);
    }
    int sequences = Math.min(8, count);
    double[] point = new double[variables.size()];
    double mean = 0;
    double squares = 0;
    for (int sequence = 0; sequence < sequences; sequence++) {
      Points points = points(point.length, options, random);
      int length = Math.ceilDiv(count - sequence, sequences);
      double sum = 0;
      for (int n = 0; n < length; n++) {
        points.next(point);
        for (int i = 0; i < point.length; i++) {
          point[i] = variables.get(i).quantile(point[i]);
        }
        sum += function.applyAsDouble(point);
      }
      double deviation = sum / length - mean;
      mean += deviation / (sequence + 1);
      squares += deviation * (sum / length - mean);
    }
    return new Estimate(mean, Math.sqrt(squares / (sequences - 1) / sequences));
  }
}
