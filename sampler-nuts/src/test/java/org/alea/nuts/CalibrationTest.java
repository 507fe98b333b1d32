package org.alea.nuts;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.alea.api.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Simulation-based calibration (Talts et al. 2018): parameters drawn from the prior must rank
 * uniformly among the draws fitted to data simulated from them.
 */
class CalibrationTest {
  private static final int FITS = 300;
  private static final int BINS = 10;
  private static final int THIN = 8;
  private static final double[] PREDICTOR = {1, 1.4, 1.8, 2.2, 2.6, 3};

  /** The 99.95% point of chi-squared on 9 degrees of freedom: 28 statistics are held against it. */
  private static final double CRITICAL = 29.67;

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diag", "low-rank", "dense", "unit", "diag_e", "dense_e"})
  void ranksAreUniform(String metric) {
    double worst = worstChiSquared(metric, 1);
    assertTrue(worst < CRITICAL, "chi-squared " + worst);
  }

  @Test
  void aPosteriorThatIsTooNarrowIsNoticed() {
    assertTrue(worstChiSquared("auto", 1.5) > CRITICAL);
  }

  /** Ranks the three parameters and the log density, which feels their joint distribution. */
  private static double worstChiSquared(String metric, double power) {
    SplittableRandom random = new SplittableRandom(11);
    int[][] counts = new int[4][BINS];
    for (int fit = 0; fit < FITS; fit++) {
      double[] truth = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
      double[] y = new double[PREDICTOR.length];
      double sigma = Math.exp(truth[2] / 3);
      Arrays.setAll(y, n -> random.nextGaussian(truth[0] + truth[1] * PREDICTOR[n], sigma));
      Target target = new Target(3, (x, gradient) -> regression(y, power, x, gradient));
      Options options = Options.none().with("metric", metric);
      double[][] draws = new Fit(Fit.setup(target, 150, options), THIN * (BINS - 1), fit).draws;
      for (int k = 0; k < 3; k++) {
        int coordinate = k;
        counts[k][rank(truth, draws, x -> x[coordinate])]++;
      }
      counts[3][rank(truth, draws, target.density()::logDensity)]++;
    }
    return Arrays.stream(counts).mapToDouble(CalibrationTest::chiSquared).max().orElseThrow();
  }

  /** y ~ normal(x0 + x1 predictor, exp(x2 / 3)), with standard normal priors. */
  private static double regression(double[] y, double power, double[] x, double[] gradient) {
    double precision = Math.exp(-2 * x[2] / 3);
    double sum = -(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]) / 2;
    Arrays.setAll(gradient, k -> -power * x[k]);
    for (int n = 0; n < y.length; n++) {
      double residual = y[n] - x[0] - x[1] * PREDICTOR[n];
      sum -= precision * residual * residual / 2 + x[2] / 3;
      gradient[0] += power * precision * residual;
      gradient[1] += power * precision * residual * PREDICTOR[n];
      gradient[2] += power * (precision * residual * residual - 1) / 3;
    }
    return power * sum;
  }

  private static int rank(double[] truth, double[][] draws, ToDoubleFunction<double[]> quantity) {
    int below = 0;
    for (int i = THIN - 1; i < draws.length; i += THIN) {
      below += quantity.applyAsDouble(draws[i]) < quantity.applyAsDouble(truth) ? 1 : 0;
    }
    return below;
  }

  private static double chiSquared(int[] counts) {
    double expected = (double) FITS / BINS;
    return Arrays.stream(counts).mapToDouble(n -> (n - expected) * (n - expected) / expected).sum();
  }
}
