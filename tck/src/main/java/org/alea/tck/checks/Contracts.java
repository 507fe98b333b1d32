package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.Diagnostic;
import org.alea.api.DistributionKernel;
import org.alea.api.EnsembleSampler;
import org.alea.api.Expectation;
import org.alea.api.FunctionKernel;
import org.alea.api.ModelProvider;
import org.alea.api.MultivariateKernel;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Sampler;
import org.alea.api.Stage;
import org.alea.api.VariationalAlgorithm;
import org.alea.api.VariationalFamily;

/** Finds the checks that apply to a plugin. */
public final class Contracts {
  /** Flags and pipeline keys that the host reads itself, and hands to no plugin. */
  private static final Set<String> RESERVED =
      Set.of(
          "check",
          "data",
          "debug",
          "files",
          "help",
          "include-path",
          "method",
          "model",
          "needs",
          "output",
          "overwrite",
          "plugins",
          "quiet",
          "stage",
          "start",
          "take",
          "values",
          "when");

  private Contracts() {}

  /**
   * Every check that needs nothing from the plugin's author.
   *
   * @param data for a model or a stage
   */
  public static List<Check> of(Plugin plugin, Registry registry, Data data) {
    Options options = Options.none();
    List<Check> checks = new ArrayList<>(declaration(plugin));
    checks.addAll(
        switch (plugin) {
          case EnsembleSampler sampler -> new EnsembleChecks(sampler, registry, options).all();
          case Sampler sampler -> new SamplerChecks(sampler, registry, options).all();
          case Diagnostic diagnostic -> new DiagnosticChecks(diagnostic, options).all();
          case FunctionKernel kernel -> checks(kernel.configured(options));
          case MultivariateKernel kernel -> checks(kernel.configured(options));
          case Optimizer optimizer -> new OptimizerChecks(optimizer, options).all();
          case VariationalFamily family -> new FamilyChecks(family, options).all();
          case Expectation expectation -> new ExpectationChecks(expectation, options).all();
          case VariationalAlgorithm algorithm ->
              new VariationalChecks(algorithm, registry, options).all();
          case DistributionKernel kernel -> checks(kernel.configured(options));
          case ModelProvider model -> new ModelChecks(model, data, registry, options).all();
          case DataReader reader -> new DataReaderChecks(reader, options).all(Optional.empty());
          case Stage stage ->
              new StageChecks(stage, data, Map.of(), registry, options).all(Optional.empty());
          default -> List.<Check>of();
        });
    return checks;
  }

  private static List<Check> checks(DistributionKernel kernel) {
    return new DistributionChecks(kernel, () -> DistributionChecks.findParameters(kernel)).all();
  }

  private static List<Check> checks(FunctionKernel kernel) {
    return new FunctionChecks(kernel, () -> FunctionChecks.findArguments(kernel)).all();
  }

  private static List<Check> checks(MultivariateKernel kernel) {
    return new MultivariateChecks(
            kernel, () -> FunctionChecks.findArguments(FunctionChecks.of(kernel)))
        .all();
  }

  /** The checks that hold for every kind. */
  public static List<Check> declaration(Plugin plugin) {
    return List.of(
        new Check("has a name that can be typed", () -> name(plugin)),
        new Check("declares each option once, with help and a default", () -> options(plugin)));
  }

  private static void name(Plugin plugin) {
    require(
        plugin.name().matches("[A-Za-z][\\w.-]*"),
        "'" + plugin.name() + "' is not a letter followed by letters, digits, '_', '.' or '-'");
    require(plugin.kind().matches("[a-z]+(-[a-z]+)*"), "the kind is '" + plugin.kind() + "'");
    require(plugin.description().lines().count() <= 1, "the description has several lines");
  }

  private static void options(Plugin plugin) {
    Set<String> names = new HashSet<>();
    for (Option<?> option : plugin.options()) {
      require(names.add(option.name()), "'" + option.name() + "' is declared twice");
      require(
          option.name().matches("[a-z][a-z0-9]*(-[a-z0-9]+)*"),
          "'" + option.name() + "' is not lower-case words joined by hyphens");
      require(!RESERVED.contains(option.name()), "'" + option.name() + "' is a name of Alea's own");
      require(!option.help().isBlank(), "'" + option.name() + "' has no help");
      require(
          option.parse(option.defaultValue().toString()).equals(option.defaultValue()),
          "the default of '" + option.name() + "' changes when it is typed");
    }
  }
}
