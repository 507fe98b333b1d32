package org.alea.advi;

import java.util.Arrays;
import java.util.List;
import org.alea.advi.ascent.ElboMaximum;
import org.alea.advi.ascent.FixedRounds;
import org.alea.advi.ascent.NoisyRounds;
import org.alea.advi.ascent.OriginalSchedule;
import org.alea.advi.ascent.Task;
import org.alea.advi.elbo.Target;
import org.alea.advi.start.Candidate;
import org.alea.advi.start.Multistart;
import org.alea.advi.verdict.JudgedFit;
import org.alea.api.Approximation;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFamily;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/** Finds a start, climbs the ELBO from it, and judges the result. */
public final class Advi implements VariationalAlgorithm {
  /** Creates the plugin. */
  public Advi() {}

  @Override
  public String name() {
    return "advi";
  }

  @Override
  public String description() {
    return "Automatic differentiation variational inference, with a verdict";
  }

  @Override
  public List<Option<?>> options() {
    return AdviOptions.ALL;
  }

  @Override
  public List<Plugin> parts(Registry registry, Options options) {
    return new Parts(registry, options).possible();
  }

  @Override
  public VariationalFit fit(VariationalSetup setup) {
    Options options = setup.options();
    Task task = task(setup);
    String resample = options.get(AdviOptions.RESAMPLE);
    if (AdviOptions.isOriginal(options)) {
      double tolerance = options.get(AdviOptions.RELATIVE_TOLERANCE);
      return new JudgedFit(task, new OriginalSchedule(task).climb(tolerance), List.of(), resample);
    }
    if (options.has(AdviOptions.RELATIVE_TOLERANCE)) {
      throw new InputException(
          "option 'relative-tolerance' belongs to --schedule original; the default has --accuracy");
    }
    Optimizer climber = Optimizer.preferred(setup.registry(), false).orElse(task.optimizer());
    long share = task.limits().evaluations() / 4;
    List<Candidate> candidates =
        new Multistart(setup, task.target(), climber, share).explore(starts(setup));
    Candidate best = candidates.getFirst();
    Approximation start = task.family().near(best.mean(), best.covariance(), options);
    ElboMaximum maximum =
        task.optimizer().stochastic()
            ? new NoisyRounds(task).climb(start)
            : new FixedRounds(task).climb(start);
    return new JudgedFit(task, maximum, candidates, resample);
  }

  private static Task task(VariationalSetup setup) {
    Options options = setup.options();
    Parts parts = new Parts(setup.registry(), options);
    int dimension = setup.model().dimension();
    VariationalFamily family = parts.family(dimension);
    // A family that can't hold the model says so before any work is done.
    double[] ones = new double[dimension];
    Arrays.fill(ones, 1);
    family.near(new double[dimension], InverseMetric.ofDiagonal(ones), options);
    Optimizer optimizer = parts.optimizer(setup);
    int usual = AdviOptions.isOriginal(options) ? 10_000 : optimizer.stochastic() ? 100_000 : 2000;
    int iterations = options.get(AdviOptions.MAX_ITERATIONS);
    int gradients = options.get(AdviOptions.MAX_GRADIENTS);
    Task.Limits limits =
        new Task.Limits(
            options.get(AdviOptions.ACCURACY),
            iterations > 0 ? iterations : usual,
            gradients > 0 ? gradients : Long.MAX_VALUE,
            options.get(AdviOptions.GRADIENT_DRAWS));
    return new Task(setup, new Target(setup), family, optimizer, parts.expectation(), limits);
  }

  private static int starts(VariationalSetup setup) {
    int given = setup.options().get(AdviOptions.STARTS);
    int dimension = setup.model().dimension();
    int usual = dimension <= 50 ? 8 : dimension <= 1000 ? 4 : dimension <= 10_000 ? 2 : 1;
    return given > 0 ? given : Math.min(usual, setup.batchSize() > 0 ? 2 : usual);
  }
}
