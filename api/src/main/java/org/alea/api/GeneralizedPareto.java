package org.alea.api;

/**
 * A generalized Pareto distribution on the positive numbers.
 *
 * @param shape k; moments of order 1 / k and above are infinite
 * @param scale sigma
 */
record GeneralizedPareto(double shape, double scale) {
  private static final int PRIOR_COUNT = 10;
  private static final double PRIOR_SHAPE = 0.5;

  /**
   * The estimate of Zhang and Stephens (2009): the posterior mean of b = -k / sigma on a grid, with
   * the shape then drawn weakly toward 1/2.
   *
   * @param sorted ascending, with a first quartile above the smallest
   */
  static GeneralizedPareto fit(double[] sorted) {
    int n = sorted.length;
    int gridSize = 30 + (int) Math.sqrt(n);
    double[] grid = new double[gridSize];
    double[] logLikelihood = new double[gridSize];
    for (int j = 0; j < gridSize; j++) {
      grid[j] = (1 - Math.sqrt(gridSize / (j + 0.5))) / (3 * quartile(sorted)) + 1 / sorted[n - 1];
      double k = meanLog1p(-grid[j], sorted);
      logLikelihood[j] = n * (Math.log(-grid[j] / k) - k - 1);
    }
    double logTotal = SmoothedWeights.logSumExp(logLikelihood);
    double b = 0;
    for (int j = 0; j < gridSize; j++) {
      b += grid[j] * Math.exp(logLikelihood[j] - logTotal);
    }
    double k = meanLog1p(-b, sorted);
    return new GeneralizedPareto((n * k + PRIOR_COUNT * PRIOR_SHAPE) / (n + PRIOR_COUNT), -k / b);
  }

  static double quartile(double[] sorted) {
    return sorted[(int) (sorted.length / 4.0 - 0.5)];
  }

  private static double meanLog1p(double factor, double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += Math.log1p(factor * value);
    }
    return sum / values.length;
  }

  double quantile(double p) {
    double logTail = -Math.log1p(-p);
    return scale * (shape == 0 ? logTail : Math.expm1(shape * logTail) / shape);
  }
}
