package org.alea.math.probability;

import static org.alea.math.probability.GammaRatios.logBetaKernel;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1mExp;
import static org.alea.math.special.Gamma.digammaDifference;

import java.util.Arrays;

/**
 * The chance that X ~ Beta(a, b) exceeds an independent Y ~ Beta(c, d). The tails of the
 * beta-binomial, beta negative binomial and hypergeometric distributions are all of this form.
 *
 * <p>With the overlap h = B(a + c, b + d) / (B(a, b) B(c, d)), raising b by one lowers the chance
 * by h / b, and raising c lowers it by h / c (Cook 2005). Raising both in turn gives a series of
 * positive terms that in the end fall fourfold each round.
 *
 * <p>Each method takes the array {a, b, c, d}.
 */
public final class BetaComparison {
  private static final int MOST_TERMS = 10_000_000;

  private BetaComparison() {}

  /** Returns log h. */
  public static double logOverlap(double[] shapes) {
    double first = shapes[0] + shapes[2];
    double second = shapes[1] + shapes[3];
    // The powers of x cancel for any x; this one leaves the smallest terms.
    double logOdds = log(first / second);
    return logBetaKernel(shapes[0], shapes[1], logOdds)
        + logBetaKernel(shapes[2], shapes[3], logOdds)
        - logBetaKernel(first, second, logOdds);
  }

  /** Returns the derivative of log h by one shape. */
  public static double logOverlapSlope(double[] shapes, int position) {
    double own = shapes[position];
    double step = Math.min(shapes[position ^ 1], shapes[position ^ 2]);
    double other = Math.max(shapes[position ^ 1], shapes[position ^ 2]);
    return digammaDifference(own, step)
        - digammaDifference(own + other, step + shapes[position ^ 3]);
  }

  /** Returns the derivatives of log P(X &gt; Y) by a, b, c and d, and then that logarithm. */
  public static double[] logExceeds(double[] shapes) {
    for (double shape : shapes) {
      if (!(shape > 0 && shape < Double.POSITIVE_INFINITY)) {
        return undefined();
      }
    }
    boolean unlikely = shapes[0] / shapes[1] <= shapes[2] / shapes[3];
    double[] swapped = {shapes[2], shapes[3], shapes[0], shapes[1]};
    double[] direct = series(unlikely ? shapes : swapped);
    if (direct[4] > -0.01) {
      // With a tiny shape, the order of the means does not tell which event is the rare one.
      double[] rare = series(unlikely ? swapped : shapes);
      if (Double.isFinite(rare[4])) {
        return unlikely ? complementOfSwapped(rare) : rare;
      }
    }
    return unlikely ? direct : complementOfSwapped(direct);
  }

  private static double[] complementOfSwapped(double[] tail) {
    double[] result = new double[5];
    for (int i = 0; i < 4; i++) {
      result[i] = LogTail.complementSlope(tail[4], tail[i ^ 2]);
    }
    result[4] = log1mExp(tail[4]);
    return result;
  }

  private static double[] series(double[] start) {
    double[] shapes = start.clone();
    double[] slopes = new double[4];
    double[] result = new double[5];
    double overlap = 1;
    double sum = 0;
    double previous = Double.POSITIVE_INFINITY;
    for (int k = 0; k < MOST_TERMS; k++) {
      int raised = 1 + (k & 1);
      double term = overlap / shapes[raised];
      slopes[raised] -= 1 / shapes[raised];
      sum += term;
      for (int i = 0; i < 4; i++) {
        result[i] += term * slopes[i];
      }
      if (!(term + previous > 0x1p-64 * sum)) {
        for (int i = 0; i < 4; i++) {
          result[i] = result[i] / sum + logOverlapSlope(start, i);
        }
        result[4] = logOverlap(start) + log(sum);
        return result;
      }
      previous = term;
      overlap = term * raise(shapes, slopes, raised);
    }
    return undefined();
  }

  /** Adds one to a shape, and returns the new overlap as a multiple of the last term. */
  private static double raise(double[] shapes, double[] slopes, int raised) {
    double row = shapes[raised] + shapes[raised ^ 1];
    double column = shapes[raised] + shapes[raised ^ 2];
    double total = row + shapes[raised ^ 2] + shapes[raised ^ 3];
    slopes[raised] += 1 / row + 1 / column - 1 / total;
    slopes[raised ^ 1] += 1 / row - 1 / total;
    slopes[raised ^ 2] += 1 / column - 1 / total;
    slopes[raised ^ 3] -= 1 / total;
    shapes[raised] += 1;
    return row * (column / total);
  }

  private static double[] undefined() {
    double[] result = new double[5];
    Arrays.fill(result, Double.NaN);
    return result;
  }
}
