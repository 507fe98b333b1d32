package org.alea.advi.start;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.advi.elbo.Frame;
import org.alea.advi.elbo.Noise;
import org.alea.advi.elbo.Target;
import org.alea.advi.family.Dense;
import org.alea.advi.family.FullRank;
import org.alea.advi.family.MeanField;
import org.alea.api.Approximation;
import org.alea.api.Ascent;
import org.alea.api.InverseMetric;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;
import org.alea.api.VariationalSetup;

/** Climbs the log density from several points, and makes a Gaussian of each climb. */
public final class Multistart {
  private static final int PATIENCE = 20;
  private static final double LEAST_RISE = 1e-3;
  private static final double NUDGE = 0.05;
  private static final int PAIRS = 16;

  private final VariationalSetup setup;
  private final Target target;
  private final Optimizer optimizer;
  private final long mostEvaluations;
  private final int n;
  private final double[] slope;
  private double highest;

  /** A search that stops climbing once the target has been evaluated so many times. */
  public Multistart(
      VariationalSetup setup, Target target, Optimizer optimizer, long mostEvaluations) {
    this.setup = setup;
    this.target = target;
    this.optimizer = optimizer;
    this.mostEvaluations = mostEvaluations;
    n = setup.model().dimension();
    slope = new double[n];
  }

  /** The different Gaussians that so many starts lead to, the best first. */
  public List<Candidate> explore(int starts) {
    List<Candidate> rough = new ArrayList<>();
    double[] previous = {};
    for (int start = 1; start <= starts && (start == 1 || mayGoOn()); start++) {
      double[] point = setup.initialPoint(start);
      if (!Arrays.equals(point, previous)) {
        Candidate candidate = bestAlong(climb(point, start), start);
        if (rough.stream().allMatch(other -> other.distance(candidate.mean()) > 1)) {
          rough.add(candidate);
        }
      }
      previous = point;
    }
    List<Candidate> candidates = new ArrayList<>(rough.stream().map(this::correlated).toList());
    setup
        .inverseMetric()
        .ifPresent(offered -> candidates.add(scored(setup.initialPoint(1), offered)));
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.elbo()));
    return candidates;
  }

  private boolean mayGoOn() {
    return target.evaluations() < mostEvaluations;
  }

  private double density(double[] point, double[] gradient) {
    double value = target.sampled(point, 0, gradient);
    highest = Math.max(highest, value);
    return value;
  }

  /** The start, the points after 1, 2, 4 and so on steps, and the end. */
  private List<double[]> climb(double[] from, int start) {
    List<double[]> path = new ArrayList<>(List.of(from));
    highest = Double.NEGATIVE_INFINITY;
    RandomGenerator random = setup.streams().stream(start, "climb");
    Ascent ascent = optimizer.start(this::density, from.clone(), Options.none(), random);
    int mostSteps = target.batched() || n > 10_000 ? 128 : 512;
    double before = highest;
    for (int step = 1; step < mostSteps && mayGoOn(); step++) {
      if (ascent.step() != Ascent.Status.CLIMBING) {
        break;
      }
      if (Integer.bitCount(step) == 1) {
        path.add(ascent.position().clone());
      }
      if (step % PATIENCE == 0) {
        if (highest - before < LEAST_RISE) {
          break;
        }
        before = highest;
      }
    }
    path.add(ascent.position().clone());
    return path;
  }

  /** The end of a climb may be the neck of a funnel, so go back for as long as that might pay. */
  private Candidate bestAlong(List<double[]> path, int start) {
    RandomGenerator random = setup.streams().stream(start, "scales");
    Scales scales = new Scales(this::density, n, random);
    Candidate best = scales.around(path.getLast());
    for (double[] point : path.reversed().subList(1, path.size())) {
      if (best.distance(point) > 1) {
        Candidate candidate = scales.around(point);
        if (candidate.elbo() > best.elbo() + 1 || !Double.isFinite(best.elbo())) {
          best = candidate;
        } else if (candidate.elbo() < best.elbo() - 20 - n) {
          break;
        }
      }
    }
    return best;
  }

  /** The Laplace approximation around a candidate, as far narrowed as helps, if that is better. */
  private Candidate correlated(Candidate candidate) {
    if (n > Frame.LARGEST_DENSE || !mayGoOn()) {
      return candidate;
    }
    double[] sd = Arrays.stream(candidate.covariance().diagonal()).map(Math::sqrt).toArray();
    double[] point = new double[n];
    Objective scaled =
        (shift, gradient) -> {
          Arrays.setAll(point, i -> candidate.mean()[i] + sd[i] * shift[i]);
          double value = density(point, gradient);
          Arrays.setAll(gradient, i -> sd[i] * gradient[i]);
          return value;
        };
    Candidate best = scored(candidate.mean(), candidate.covariance());
    double[] root = Frame.inverseRoot(scaled, n, NUDGE).orElse(null);
    double last = Double.NEGATIVE_INFINITY;
    for (double narrowing = 1; root != null && narrowing > 0.01; narrowing /= 2) {
      double[] covariance = Dense.timesTranspose(root, n);
      for (int k = 0; k < covariance.length; k++) {
        covariance[k] *= narrowing * narrowing * sd[k / n] * sd[k % n];
      }
      Candidate dense = scored(candidate.mean(), InverseMetric.ofDense(n, covariance));
      best = dense.elbo() > best.elbo() ? dense : best;
      if (dense.elbo() < last) {
        break;
      }
      last = dense.elbo();
    }
    return best;
  }

  private Candidate scored(double[] mean, InverseMetric covariance) {
    boolean dense = covariance.form() != InverseMetric.Form.DIAGONAL && n <= Frame.LARGEST_DENSE;
    VariationalFamily family = dense ? new FullRank() : new MeanField();
    Approximation gaussian = family.near(mean, covariance, Options.none());
    RandomGenerator random = setup.streams().stream(0, "scores");
    double[] offset = new double[gaussian.parameters()];
    double[] noise = new double[n];
    double[] point = new double[n];
    double sum = 0;
    for (int k = 0; k < 2 * PAIRS && Double.isFinite(sum); k++) {
      if (k % 2 == 0) {
        Arrays.setAll(noise, _ -> random.nextGaussian());
      } else {
        Noise.mirror(noise);
      }
      double logDeterminant = gaussian.transform(offset, noise, point);
      sum += density(point, slope) + logDeterminant - Noise.logDensity(noise);
    }
    double elbo = Double.isFinite(sum) ? sum / (2 * PAIRS) : Double.NEGATIVE_INFINITY;
    return new Candidate(mean, covariance, elbo);
  }
}
