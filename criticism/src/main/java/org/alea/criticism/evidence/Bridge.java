package org.alea.criticism.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Moments;
import org.alea.diagnostics.Summarizer;
import org.alea.host.coordinates.Chart;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * Integrates a density from its own draws, by Meng and Wong's (1996) optimal bridge to a normal
 * distribution. That is fitted to the first half of each chain, in learned coordinates where the
 * model has any, and the second halves make the estimate.
 */
final class Bridge {
  private static final int MOST_STEPS = 1000;
  private static final int DRAWS_FOR_COORDINATES = 80;
  private static final int MOST_CORRELATED = 1000;

  private final int n;
  private final @Nullable Chart chart;
  private final double[] mean;
  private final double[] sds;

  /** The Cholesky factor of the correlations; empty where they are left out. */
  private final DMatrixRMaj factor;

  private Bridge(Model model, List<double[]> positions) {
    n = model.dimension();
    int stride = Math.ceilDiv(positions.size(), DRAWS_FOR_COORDINATES);
    List<double[]> some =
        IntStream.range(0, positions.size())
            .filter(i -> i % stride == 0)
            .mapToObj(positions::get)
            .toList();
    chart =
        model
            .capability(Reparameterization.class)
            .map(it -> new Chart(it.fit(some).getFirst(), n))
            .orElse(null);
    List<double[]> points = positions.stream().map(this::point).toList();
    mean = new double[n];
    sds = new double[n];
    Arrays.setAll(mean, i -> points.stream().mapToDouble(x -> x[i]).average().orElseThrow());
    Arrays.setAll(
        sds,
        i ->
            Math.sqrt(
                points.stream()
                    .mapToDouble(x -> Math.pow(x[i] - mean[i], 2))
                    .average()
                    .orElseThrow()));
    factor = n <= MOST_CORRELATED ? correlations(points) : new DMatrixRMaj(0, 0);
  }

  /** Each correlation is shrunk by its noise, so that many dimensions need not many draws. */
  private DMatrixRMaj correlations(List<double[]> points) {
    DMatrixRMaj standard = new DMatrixRMaj(points.size(), n);
    Arrays.setAll(standard.data, k -> (points.get(k / n)[k % n] - mean[k % n]) / sds[k % n]);
    DMatrixRMaj plain = CommonOps_DDRM.multTransA(1.0 / points.size(), standard, standard, null);
    for (double noise : new double[] {n * n > points.size() ? 9.0 / points.size() : 0, 0}) {
      DMatrixRMaj shrunk = plain.copy();
      Arrays.setAll(
          shrunk.data,
          k ->
              k % (n + 1) == 0
                  ? 1 + 1e-9
                  : plain.data[k] * plain.data[k] > noise ? plain.data[k] : 0);
      CholeskyDecompositionInner_DDRM cholesky = new CholeskyDecompositionInner_DDRM(true);
      if (cholesky.decompose(shrunk)) {
        return cholesky.getT(null);
      }
    }
    return new DMatrixRMaj(0, 0);
  }

  private double[] point(double[] position) {
    return chart == null ? position : chart.point(position);
  }

  /**
   * The log of the integral of a density over a model's coordinates.
   *
   * @param logDensity gives it at each of some positions
   * @param chains draws from it
   */
  static Estimate of(
      Model model,
      Function<List<double[]>, double[]> logDensity,
      List<double[][]> chains,
      RandomGenerator random) {
    int half = chains.stream().mapToInt(chain -> chain.length).min().orElseThrow() / 2;
    Bridge bridge =
        new Bridge(model, chains.stream().flatMap(chain -> Arrays.stream(chain, 0, half)).toList());
    List<double[]> own =
        chains.stream()
            .flatMap(chain -> Arrays.stream(chain, half, 2 * half))
            .map(bridge::point)
            .toList();
    List<double[]> proposed =
        Stream.generate(() -> bridge.propose(random)).limit(2L * own.size()).toList();
    return solve(bridge.logRatios(own, logDensity), bridge.logRatios(proposed, logDensity), half);
  }

  private double[] propose(RandomGenerator random) {
    double[] z = DoubleStream.generate(random::nextGaussian).limit(n).toArray();
    double[] point = new double[n];
    for (int i = 0; i < n; i++) {
      double sum = factor.numRows == 0 ? z[i] : 0;
      for (int j = 0; j <= i && factor.numRows > 0; j++) {
        sum += factor.get(i, j) * z[j];
      }
      point[i] = mean[i] + sds[i] * sum;
    }
    return point;
  }

  private double logProposal(double[] point) {
    double[] z = new double[n];
    double sum = -0.5 * n * Math.log(2 * Math.PI);
    for (int i = 0; i < n; i++) {
      z[i] = (point[i] - mean[i]) / sds[i];
      for (int j = 0; j < i && factor.numRows > 0; j++) {
        z[i] -= factor.get(i, j) * z[j];
      }
      double pivot = factor.numRows == 0 ? 1 : factor.get(i, i);
      z[i] /= pivot;
      sum -= 0.5 * z[i] * z[i] + Math.log(pivot * sds[i]);
    }
    return sum;
  }

  private double[] logRatios(List<double[]> points, Function<List<double[]>, double[]> logDensity) {
    double[] ratios = new double[points.size()];
    List<double[]> positions = new ArrayList<>();
    for (double[] point : points) {
      positions.add(chart == null ? point : chart.position(point).clone());
      ratios[positions.size() - 1] = (chart == null ? 0 : chart.logJacobian()) - logProposal(point);
    }
    double[] values = logDensity.apply(positions);
    Arrays.setAll(
        ratios,
        i ->
            Double.isFinite(values[i] + ratios[i])
                ? values[i] + ratios[i]
                : Double.NEGATIVE_INFINITY);
    return ratios;
  }

  /** The fixed point, and Frühwirth-Schnatter's (2004) error, which allows for autocorrelation. */
  private static Estimate solve(double[] own, double[] proposed, int chainLength) {
    double share = (double) own.length / (own.length + proposed.length);
    double estimate = Moments.quantiles(own.clone(), 0.5)[0];
    double[] above = {};
    double[] below = {};
    double change = 1;
    for (int step = 0; step < MOST_STEPS && Math.abs(change) > 1e-10; step++) {
      double now = estimate;
      above =
          Arrays.stream(proposed)
              .map(log -> -Math.log(share + (1 - share) * Math.exp(now - log)))
              .toArray();
      below =
          Arrays.stream(own).map(log -> 1 / (share * Math.exp(log - now) + 1 - share)).toArray();
      change =
          Estimate.ofMean(above).value() - Math.log(Arrays.stream(below).average().orElseThrow());
      estimate += change;
    }
    double[] terms = below;
    ColumnSummary summary =
        new Summarizer()
            .summarize(
                "",
                IntStream.range(0, own.length / chainLength)
                    .mapToObj(
                        i -> Arrays.copyOfRange(terms, i * chainLength, (i + 1) * chainLength))
                    .toArray(double[][]::new));
    // The terms are bounded, so they have a variance even where a few stand far out.
    double relative = Math.sqrt(Moments.variance(terms)) / Moments.mean(terms, 0, terms.length);
    double error =
        Math.hypot(
            Estimate.ofMean(above).error(),
            relative == 0 ? 0 : relative / Math.sqrt(summary.essBulk()));
    return new Estimate(
        estimate,
        Math.abs(change) > 1e-3 || Double.isNaN(error) ? Double.POSITIVE_INFINITY : error);
  }
}
