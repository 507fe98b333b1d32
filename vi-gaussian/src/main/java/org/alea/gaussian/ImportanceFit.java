package org.alea.gaussian;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.InferenceException;
import org.alea.api.InverseMetric;
import org.alea.api.Option;
import org.alea.api.SmoothedWeights;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/** Normal approximations with a verdict, and their draws: resampled, or the first one's own. */
final class ImportanceFit implements VariationalFit {
  static final Option<String> RESAMPLE =
      Option.choice(
          "resample",
          List.of("auto", "on", "off"),
          "Resample the draws by their importance weights; 'auto' where those are good enough");

  private static final double LARGEST_K = 0.7;
  private static final double LEAST_ESS = 400;
  private static final int GLANCE = 1000;
  private static final int USUAL_POOL = 4000;
  private static final int LARGEST_POOL = 64_000;

  private final VariationalSetup setup;
  private final Gaussian first;
  private final InverseMetric covariance;
  private final Pool pool;
  private final List<String> doubts = new ArrayList<>();
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final boolean converged;
  private final int[] picks;
  private final double[] mean;

  /**
   * Weighs draws from some approximations, the best in front.
   *
   * @param iterations of the climbs that found them
   * @param known the doubts so far, which are about convergence
   */
  ImportanceFit(VariationalSetup setup, List<Gaussian> parts, long iterations, List<String> known) {
    this.setup = setup;
    first = parts.getFirst();
    covariance = first.covariance();
    converged = known.isEmpty();
    doubts.addAll(known);
    pool = new Pool(parts, setup);
    SmoothedWeights weights = grow();
    double ess = weights.effectiveSampleSize();
    if (!(ess >= 1)) {
      throw new InferenceException(
          "the model rejects every draw of the approximation; check that each parameter's declared"
              + " bounds match its use, or try 'alea sample'");
    }
    String choice = setup.options().get(RESAMPLE);
    boolean resampled = choice.equals("on") || (choice.equals("auto") && ess >= LEAST_ESS / 8);
    double[][] moments = pool.moments(weights.logWeights());
    double k = Double.isNaN(weights.paretoK()) ? 0 : weights.paretoK();
    judge(Math.max(k, pool.shapeForVariances()), ess, resampled ? new double[0][] : moments);
    picks = resampled ? picks(weights.logWeights()) : new int[0];
    mean = resampled ? moments[0] : first.mean();
    figures.put("elbo", elbo(setup, first, 100));
    figures.put("pareto_k", k);
    figures.put("importance_ess", Math.rint(ess));
    figures.put("importance_draws", (double) pool.size());
    figures.put("iterations", (double) iterations);
  }

  /** An estimate from so many draws, which are of the same noise on each call. */
  static double elbo(VariationalSetup setup, Gaussian gaussian, int draws) {
    int n = gaussian.mean().length;
    RandomGenerator random = setup.streams().stream(0, "elbo");
    double[] noise = new double[n];
    double[] position = new double[n];
    double[] gradient = new double[n];
    double sum = 0;
    int finite = 0;
    for (int draw = 0; draw < draws; draw++) {
      boolean mirrored = draw % 2 == 1;
      Arrays.setAll(noise, i -> mirrored ? -noise[i] : random.nextGaussian());
      gaussian.transform(noise, position);
      double value = setup.logDensity().value(position, gradient);
      sum += Double.isFinite(value) ? value + 0.5 * Gaussian.dot(noise, noise) : 0;
      finite += Double.isFinite(value) ? 1 : 0;
    }
    return 2 * finite <= draws
        ? Double.NEGATIVE_INFINITY
        : sum / finite + gaussian.logScale() + 0.5 * n * Math.log(2 * Math.PI);
  }

  /** Grows the pool for as long as that may change the verdict, or keep draws from repeating. */
  private SmoothedWeights grow() {
    pool.growTo(GLANCE);
    if (pool.weights().effectiveSampleSize() >= 3) {
      pool.growTo(Math.max(USUAL_POOL, Math.min(setup.draws(), LARGEST_POOL)));
    }
    double wanted = Math.max(2.5 * LEAST_ESS, 1.5 * setup.draws());
    while (true) {
      SmoothedWeights weights = pool.weights();
      double ess = weights.effectiveSampleSize();
      if (pool.size() > LARGEST_POOL / 2
          || !(ess < wanted && ess * LARGEST_POOL / pool.size() > LEAST_ESS)
          || (ess > 2.5 * LEAST_ESS && pool.size() > 4L * setup.draws())
          || weights.paretoK() > 1) {
        return weights;
      }
      pool.growTo(2 * pool.size());
    }
  }

  /** Takes the weighted moments if the draws are the first approximation's own, or else none. */
  private void judge(double k, double ess, double[][] moments) {
    if (k > LARGEST_K && ess < 0.5 * pool.size()) {
      doubts.add(
          String.format(
              Locale.ROOT,
              "Pareto k is %.2f, above 0.7: the approximation misses part of the posterior. Try"
                  + " 'alea sample'.",
              k));
    } else if (ess < LEAST_ESS) {
      doubts.add(
          String.format(
              Locale.ROOT,
              "%d weighted draws are worth only %.0f: the approximation is far from the posterior."
                  + " Try 'alea sample'.",
              pool.size(),
              ess));
    } else if (moments.length > 0) {
      double[] own = covariance.diagonal();
      IntStream.range(0, own.length)
          .filter(
              i ->
                  Math.abs(first.mean()[i] - moments[0][i]) > 0.25 * Math.sqrt(moments[1][i])
                      || Math.abs(Math.log(own[i] / moments[1][i])) > 2 * Math.log(1.25))
          .findFirst()
          .ifPresent(
              i ->
                  doubts.add(
                      "The mean or sd of %s differs from the posterior's. Try --resample on."
                          .formatted(setup.model().coordinateName(i))));
    }
  }

  /** Systematic resampling, and then a shuffle. */
  private int[] picks(double[] logWeights) {
    RandomGenerator random = setup.streams().stream(0, "resampling");
    double[] cumulative = Arrays.stream(logWeights).map(Math::exp).toArray();
    for (int i = 1; i < cumulative.length; i++) {
      cumulative[i] += cumulative[i - 1];
    }
    double phase = random.nextDouble();
    int[] chosen = new int[setup.draws()];
    for (int k = 0, next = 0; k < chosen.length; k++) {
      while (cumulative[next] <= (k + phase) / chosen.length * cumulative[cumulative.length - 1]) {
        next++;
      }
      int other = random.nextInt(k + 1);
      chosen[k] = chosen[other];
      chosen[other] = next;
    }
    return chosen;
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public InverseMetric covariance() {
    return covariance;
  }

  @Override
  public LogDensities draw(int index, double[] position) {
    if (picks.length > 0) {
      pool.draw(picks[index], position);
      return pool.logDensities(picks[index]);
    }
    int own = pool.own(index);
    pool.draw(own, position);
    double model =
        own < pool.size()
            ? pool.logDensities(own).model()
            : setup.logDensity().value(position, new double[position.length]);
    return new LogDensities(model, pool.ownLogDensity());
  }

  @Override
  public boolean converged() {
    return converged;
  }

  @Override
  public List<String> doubts() {
    return doubts;
  }

  @Override
  public Map<String, Double> figures() {
    return figures;
  }

  @Override
  public Map<String, String> choices() {
    return Map.of("resample", picks.length > 0 ? "on" : "off");
  }
}
