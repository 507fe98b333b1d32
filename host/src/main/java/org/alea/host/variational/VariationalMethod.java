package org.alea.host.variational;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.alea.api.Diagnostic;
import org.alea.api.Evaluator;
import org.alea.api.Expectation;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Reparameterization;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFamily;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;
import org.alea.host.coordinates.Chart;
import org.alea.host.coordinates.ConditionalMode;
import org.alea.host.coordinates.MappedModel;
import org.alea.host.coordinates.MarginalMode;
import org.alea.host.model.ModelOptions;
import org.alea.host.objective.LogDensity;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;
import org.jspecify.annotations.Nullable;

/** Variational inference. */
public final class VariationalMethod implements Method {
  static final Option<String> VARIATIONAL = RunOptions.algorithm("advi");
  static final Option<Integer> DRAWS =
      Option.integer("draws", 1000, "Draws to write").atLeast(1).atMost(10_000_000);

  /** Made by the service loader. */
  public VariationalMethod() {}

  @Override
  public String name() {
    return "variational";
  }

  @Override
  public String description() {
    return "Approximate the posterior by optimization, and judge the approximation";
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return VariationalAlgorithm.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        VARIATIONAL,
        DRAWS,
        LogDensity.BATCH_SIZE,
        RunOptions.INIT,
        RunOptions.KEEP,
        ModelOptions.PRIOR_ONLY);
  }

  @Override
  public List<Plugin> candidates(Registry registry) {
    List<Plugin> candidates = new ArrayList<>(registry.all(VariationalAlgorithm.class));
    candidates.addAll(registry.all(VariationalFamily.class));
    candidates.addAll(registry.all(Optimizer.class));
    candidates.addAll(registry.all(Expectation.class));
    candidates.addAll(registry.all(Diagnostic.class));
    return candidates;
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    VariationalAlgorithm algorithm = algorithm(registry, options);
    List<Plugin> chosen = new ArrayList<>(List.of(algorithm));
    chosen.addAll(algorithm.parts(registry, options));
    chosen.addAll(registry.all(Diagnostic.class));
    return chosen;
  }

  private static VariationalAlgorithm algorithm(Registry registry, Options options) {
    return registry.require(VariationalAlgorithm.class, options.get(VARIATIONAL));
  }

  @Override
  public List<String> figures() {
    return List.of("elbo", "pareto_k", "importance_ess", "iterations");
  }

  @Override
  public Outcome run(Run run) {
    if (run.model().dimension() == 0) {
      throw new InputException(
          "the model has no parameters to approximate; 'alea sample' runs its generated"
              + " quantities");
    }
    long began = System.nanoTime();
    Model own = run.counted();
    try (Evaluator evaluator = own.open(true)) {
      IntFunction<double[]> starts = attempt -> run.initialPoints(evaluator, attempt, 1).highest();
      // The search for coordinates takes whole gradients, which minibatches are there to avoid.
      Optional<MarginalMode> mode =
          run.options().get(LogDensity.BATCH_SIZE) > 0
                  || own.capability(Reparameterization.class).isEmpty()
              ? Optional.empty()
              : MarginalMode.from(
                  starts.apply(1), own, run.registry(), run.streams(1).stream(0, "coordinates"));
      if (mode.isEmpty()) {
        return fit(run, own, starts, null, began);
      }
      Model mapped = new MappedModel(own, mode.get().coordinates());
      Chart chart = new Chart(mode.get().coordinates(), own.dimension());
      IntFunction<double[]> points =
          attempt ->
              attempt == 1
                  ? mode.get().point()
                  : chart.point(
                      ConditionalMode.from(
                              starts.apply(attempt),
                              own.capability(Reparameterization.class).orElseThrow(),
                              evaluator)
                          .position());
      return fit(run, mapped, points, chart, began);
    }
  }

  /** Fits a model, which is in the coordinates of the chart if there is one. */
  private static Outcome fit(
      Run run, Model model, IntFunction<double[]> starts, @Nullable Chart chart, long began) {
    try (LogDensity density = new LogDensity(run, model, true)) {
      ElboTrace trace = new ElboTrace();
      VariationalSetup setup =
          VariationalSetup.of(model, density, starts, run.registry(), run.options(), run.streams(1))
              .withDraws(run.options().get(DRAWS))
              .withBatchSize(density.batchSize())
              .withTrace(trace);
      Optional<InverseMetric> offered = chart == null ? run.inverseMetric(1) : Optional.empty();
      VariationalFit fit =
          algorithm(run.registry(), run.options())
              .fit(offered.map(setup::withInverseMetric).orElse(setup));
      run.setSeconds("optimization", (System.nanoTime() - began) / 1e9);
      trace.write(run.folder().resolve("elbo.csv"));
      return new VariationalOutput(run, fit, density, chart).write();
    }
  }
}
