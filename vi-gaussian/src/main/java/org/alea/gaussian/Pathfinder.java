package org.alea.gaussian;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.Ascent;
import org.alea.api.InferenceException;
import org.alea.api.Option;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;
import org.jspecify.annotations.Nullable;

/**
 * Multi-path Pathfinder (Zhang, Carpenter, Gelman and Vehtari, 2022). Each path is a climb, along
 * which the normal approximation of highest ELBO is kept. Draws are weighed against their mixture.
 */
public final class Pathfinder implements VariationalAlgorithm {
  private static final int ELBO_DRAWS = 16;

  /** The ELBO is estimated at iterations this far apart, and at the last. */
  private static final double SPACING = 1.2;

  /** A path whose best ELBO is this much lower only wastes draws. */
  private static final double NEGLIGIBLE = 10;

  private static final Option<Integer> PATHS =
      Option.integer("paths", 6, "Climbs from different points").atLeast(1).atMost(1000);

  private static final Option<Integer> HISTORY =
      Option.integer("history", 30, "Steps from which the curvature is estimated")
          .atLeast(1)
          .atMost(1000);

  private static final Option<Integer> MAX_ITERATIONS =
      Option.integer("max-iterations", 1000, "Where a path ends").atLeast(1);

  /** Creates the plugin. */
  public Pathfinder() {}

  @Override
  public String name() {
    return "pathfinder";
  }

  @Override
  public String description() {
    return "Normal approximations along several climbs, with importance resampling";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(PATHS, HISTORY, MAX_ITERATIONS, ImportanceFit.RESAMPLE);
  }

  @Override
  public VariationalFit fit(VariationalSetup setup) {
    List<Climb> paths = new ArrayList<>();
    for (int attempt = 1; attempt <= setup.options().get(PATHS); attempt++) {
      paths.add(new Climb(setup).follow(Climbs.start(setup, attempt)));
    }
    long iterations = paths.stream().mapToLong(path -> path.iterations).sum();
    paths.sort(Comparator.comparingDouble(path -> -path.elbo));
    double highest = paths.getFirst().elbo;
    List<Gaussian> kept =
        paths.stream()
            .filter(path -> path.elbo >= highest - NEGLIGIBLE)
            .flatMap(path -> Stream.ofNullable(path.best))
            .toList();
    if (kept.isEmpty()) {
      throw new InferenceException(
          "no path found a normal approximation that the model accepts; try 'alea sample'");
    }
    setup.trace().record(iterations, highest);
    return new ImportanceFit(setup, kept, iterations, List.of());
  }

  private static final class Climb {
    private final VariationalSetup setup;
    private final Deque<PathGaussian.Pair> pairs = new ArrayDeque<>();
    private final double[] diagonal;
    @Nullable Gaussian best;
    double elbo = Double.NEGATIVE_INFINITY;
    int iterations;

    Climb(VariationalSetup setup) {
      this.setup = setup;
      diagonal = new double[setup.model().dimension()];
      Arrays.fill(diagonal, 1);
    }

    Climb follow(Ascent ascent) {
      int n = diagonal.length;
      double[] point = ascent.position().clone();
      double[] gradient = new double[n];
      setup.logDensity().value(point, gradient);
      int most = setup.options().get(MAX_ITERATIONS);
      boolean ended = false;
      for (double due = 1; !ended; ) {
        ended = ascent.step() != Ascent.Status.CLIMBING || iterations + 1 >= most;
        iterations++;
        moveTo(ascent.position(), point, gradient);
        if (ended || iterations >= due) {
          due = SPACING * iterations;
          consider(point, gradient);
        }
      }
      // A climb that starts at the top, or takes few steps, has seen too few directions.
      for (int i = 0; n <= setup.options().get(HISTORY) && i < n; i++) {
        probe(point, gradient, i);
      }
      consider(point, gradient);
      return this;
    }

    /** Adds a step of about one sd that is conjugate to the latest ones, and stays where it is. */
    private void probe(double[] point, double[] gradient, int count) {
      double[] noise =
          setup.streams().stream(count, "probe").doubles(point.length, -1, 1).toArray();
      double[] step = new double[point.length];
      Optional<Gaussian> known = PathGaussian.at(point, new double[step.length], diagonal, pairs);
      known.ifPresent(it -> it.transform(noise, step));
      Arrays.setAll(step, i -> 0.1 * (known.isPresent() ? step[i] - point[i] : noise[i]));
      pairs.reversed().stream()
          .limit(count)
          .forEach(
              pair -> {
                double share =
                    Gaussian.dot(step, pair.fall()) / Gaussian.dot(pair.step(), pair.fall());
                Arrays.setAll(step, i -> step[i] - share * pair.step()[i]);
              });
      Arrays.setAll(step, i -> point[i] + step[i]);
      moveTo(step, point.clone(), gradient.clone());
    }

    /** Goes to the next point, and learns the curvature on the way. */
    private void moveTo(double[] next, double[] point, double[] gradient) {
      double[] s = new double[point.length];
      double[] y = gradient.clone();
      Arrays.setAll(s, i -> next[i] - point[i]);
      System.arraycopy(next, 0, point, 0, point.length);
      boolean finite = Double.isFinite(setup.logDensity().value(point, gradient));
      Arrays.setAll(y, i -> y[i] - gradient[i]);
      double b = Gaussian.dot(s, y);
      if (!finite || !(b > 1e-12 * Math.sqrt(Gaussian.dot(s, s) * Gaussian.dot(y, y)))) {
        return;
      }
      // Gilbert and Lemaréchal's update of the diagonal.
      double a = IntStream.range(0, s.length).mapToDouble(i -> diagonal[i] * y[i] * y[i]).sum();
      double c = IntStream.range(0, s.length).mapToDouble(i -> s[i] * s[i] / diagonal[i]).sum();
      for (int i = 0; i < s.length; i++) {
        double d = diagonal[i];
        double updated = b / (a / d + y[i] * y[i] - a * s[i] * s[i] / (c * d * d));
        diagonal[i] = updated > 0 && Double.isFinite(updated) ? updated : d;
      }
      pairs.addLast(new PathGaussian.Pair(s, y));
      if (pairs.size() > setup.options().get(HISTORY)) {
        pairs.removeFirst();
      }
    }

    private void consider(double[] point, double[] gradient) {
      Gaussian found = PathGaussian.at(point, gradient, diagonal, pairs).orElse(null);
      double own = found == null ? Double.NaN : ImportanceFit.elbo(setup, found, ELBO_DRAWS);
      if (own > elbo) {
        best = found;
        elbo = own;
      }
    }
  }
}
