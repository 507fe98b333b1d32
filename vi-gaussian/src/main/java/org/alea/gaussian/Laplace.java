package org.alea.gaussian;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.alea.api.Ascent;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Objective;
import org.alea.api.Option;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/** The normal approximation at the posterior's mode, from the Hessian there. */
public final class Laplace implements VariationalAlgorithm {
  private static final int MOST_DIMENSIONS = 3000;

  /** A mode this much lighter, on the log scale, moves no estimate. */
  private static final double NEGLIGIBLE = 7;

  private static final Option<Integer> STARTS =
      Option.integer("starts", 6, "Climbs from different points, which look for other modes")
          .atLeast(1);

  private static final Option<Integer> MAX_ITERATIONS =
      Option.integer(
              "max-iterations", 5000, "Where a climb gives up; 0 takes the start as the mode")
          .atLeast(0);

  private record Mode(Gaussian gaussian, double logMass, boolean converged) {}

  /** Creates the plugin. */
  public Laplace() {}

  @Override
  public String name() {
    return "laplace";
  }

  @Override
  public String description() {
    return "The normal approximation at the mode, checked by importance sampling";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(STARTS, MAX_ITERATIONS, ImportanceFit.RESAMPLE);
  }

  @Override
  public VariationalFit fit(VariationalSetup setup) {
    int n = setup.model().dimension();
    if (n > MOST_DIMENSIONS) {
      throw new InputException(
          "laplace takes at most %d parameters, and the model has %d; try --algorithm pathfinder"
              .formatted(MOST_DIMENSIONS, n));
    }
    List<Mode> modes = new ArrayList<>();
    long iterations = 0;
    int most = setup.options().get(MAX_ITERATIONS);
    for (int attempt = 1; attempt <= setup.options().get(STARTS); attempt++) {
      Ascent ascent = Climbs.start(setup, attempt);
      Ascent.Status status = Ascent.Status.CLIMBING;
      for (int step = 0; step < most && status == Ascent.Status.CLIMBING; step++, iterations++) {
        status = ascent.step();
      }
      double[] top = ascent.position().clone();
      boolean converged = most == 0 || status != Ascent.Status.CLIMBING;
      if (modes.stream().allMatch(mode -> mode.gaussian.squaredDistance(top) > 1)) {
        double height = setup.logDensity().value(top, new double[n]);
        at(top, setup.logDensity())
            .ifPresent(it -> modes.add(new Mode(it, height + it.logScale(), converged)));
      }
    }
    if (modes.isEmpty()) {
      throw new InferenceException(
          "the density does not curve down in every direction where the climbs ended, so it has no"
              + " normal approximation there. It may have a ridge or no maximum; try 'alea"
              + " sample'");
    }
    modes.sort(
        Comparator.comparing((Mode it) -> !it.converged).thenComparingDouble(it -> -it.logMass));
    Mode best = modes.getFirst();
    modes.removeIf(mode -> mode.logMass < best.logMass - NEGLIGIBLE);
    List<String> doubts =
        best.converged
            ? List.of()
            : List.of("No climb reached a mode. Raise --max-iterations, or try 'alea sample'.");
    return new ImportanceFit(
        setup, modes.stream().map(Mode::gaussian).toList(), iterations, doubts);
  }

  private static Optional<Gaussian> at(double[] mode, Objective density) {
    double[][] precision = new double[mode.length][mode.length];
    for (int i = 0; i < mode.length; i++) {
      double[] direction = new double[mode.length];
      direction[i] = -1;
      density.hessianProduct(mode, direction, precision[i]);
    }
    return PrecisionGaussian.of(mode, precision);
  }
}
