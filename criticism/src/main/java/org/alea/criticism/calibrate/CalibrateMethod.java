package org.alea.criticism.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.methods.Methods;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;

/**
 * Simulation-based calibration (Talts et al., 2018; Modrák et al., 2023). It draws parameters from
 * the prior and data given those, fits, and ranks the true values among the draws.
 */
public final class CalibrateMethod implements Method {
  static final Option<String> FITTER = RunOptions.algorithm("nuts");
  static final Option<Integer> FITS =
      Option.integer("fits", 200, "Data sets to simulate and fit").atLeast(10).atMost(100_000);

  /** Algorithms belong to the methods that fit, so none is of this kind. */
  private interface NoAlgorithm extends Plugin {}

  /** Made by the service loader. */
  public CalibrateMethod() {}

  @Override
  public String name() {
    return "calibrate";
  }

  @Override
  public String description() {
    return "Check an algorithm on a model, by fitting data simulated from its prior";
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return NoAlgorithm.class;
  }

  private static Stream<Method> fitters() {
    return Stream.of("sample", "variational").map(Methods::require);
  }

  @Override
  public List<Option<?>> options() {
    Set<String> passed = Set.of("warmup", "draws", "init", "batch-size");
    List<Option<?>> options = new ArrayList<>(List.of(FITTER, FITS, Simulation.CHAINS));
    fitters()
        .flatMap(method -> method.options().stream())
        .filter(option -> passed.contains(option.name()))
        .forEach(options::add);
    return options;
  }

  @Override
  public List<Plugin> candidates(Registry registry) {
    return fitters().flatMap(method -> method.candidates(registry).stream()).distinct().toList();
  }

  /** The method that runs the chosen algorithm. */
  static Method fitter(Registry registry, Options options) {
    Method method = Methods.ofAlgorithm(options.get(FITTER), registry);
    if (fitters().noneMatch(method::equals)) {
      throw new InputException(
          "'" + options.get(FITTER) + "' gives no draws, so it can't be calibrated");
    }
    return method;
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    return fitter(registry, options).chosen(registry, options.with(ALGORITHM, options.get(FITTER)));
  }

  @Override
  public List<String> figures() {
    return List.of("fits", "failed_fits", "unreliable_fits", "min_p");
  }

  @Override
  public Outcome run(Run run) {
    return new Calibration(run).run();
  }
}
