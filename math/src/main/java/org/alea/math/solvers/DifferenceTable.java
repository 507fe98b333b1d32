package org.alea.math.solvers;

import java.util.Arrays;

/** The backward differences of a solution at equal steps, which define a polynomial through it. */
final class DifferenceTable {
  static final int HIGHEST_ORDER = 5;

  /** Row j is the j-th difference. Two rows beyond the order estimate errors. */
  final double[][] rows;

  private final double[][] resampled;

  DifferenceTable(int size) {
    rows = new double[HIGHEST_ORDER + 3][size];
    resampled = new double[HIGHEST_ORDER + 1][size];
  }

  /** Starts with the tangent line. */
  void start(double[] state, double[] slope, double step) {
    for (double[] row : rows) {
      Arrays.fill(row, 0);
    }
    for (int i = 0; i < rows[0].length; i++) {
      rows[0][i] = state[i];
      rows[1][i] = step * slope[i];
    }
  }

  /** Moves on by one step, to a state that is {@code correction} off the polynomial. */
  void append(int order, double[] correction) {
    for (int i = 0; i < correction.length; i++) {
      rows[order + 2][i] = correction[i] - rows[order + 1][i];
      rows[order + 1][i] = correction[i];
    }
    for (int j = order; j >= 0; j--) {
      addMultiple(1, rows[j + 1], rows[j], 0);
    }
  }

  /** Writes the polynomial's value this many steps after the latest state, by Newton's formula. */
  void evaluate(int order, double steps, double[] into, int offset) {
    System.arraycopy(rows[0], 0, into, offset, rows[0].length);
    double weight = 1;
    for (int j = 1; j <= order; j++) {
      weight *= (steps + j - 1) / j;
      addMultiple(weight, rows[j], into, offset);
    }
  }

  /** Keeps the polynomial, and changes the step by a factor. */
  void rescale(int order, double factor) {
    for (int j = 1; j <= order; j++) {
      Arrays.fill(resampled[j], 0);
      // A difference of order j is blind to lower terms, and leaving them out avoids cancellation.
      for (int term = j; term <= order; term++) {
        addMultiple(differenceOfTerm(j, term, factor), rows[term], resampled[j], 0);
      }
    }
    for (int j = 1; j <= order; j++) {
      System.arraycopy(resampled[j], 0, rows[j], 0, rows[j].length);
    }
  }

  /** The j-th backward difference, at steps of {@code factor}, of a term of Newton's formula. */
  private static double differenceOfTerm(int j, int term, double factor) {
    double sum = 0;
    double signedBinomial = 1;
    for (int back = 1; back <= j; back++) {
      signedBinomial *= (back - j - 1.0) / back;
      double weight = 1;
      for (int m = 1; m <= term; m++) {
        weight *= (m - 1 - back * factor) / m;
      }
      sum += signedBinomial * weight;
    }
    return sum;
  }

  static void addMultiple(double multiple, double[] source, double[] target, int offset) {
    for (int i = 0; i < source.length; i++) {
      target[offset + i] += multiple * source[i];
    }
  }
}
