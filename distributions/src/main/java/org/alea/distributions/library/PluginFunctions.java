package org.alea.distributions.library;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;
import org.alea.api.DistributionKernel;
import org.alea.api.FunctionKernel;
import org.alea.api.MultivariateKernel;
import org.alea.api.Registry;

/** Stan's functions for each plugin's distribution or function that a run can see. */
public final class PluginFunctions implements FunctionLibrary {
  private final Map<String, PluginDistribution> distributions = new HashMap<>();

  private final Map<String, List<Overload>> others = new HashMap<>();

  /** For the service loader. It has no functions but {@link #within} a registry. */
  public PluginFunctions() {}

  @Override
  public String name() {
    return "plugin-distributions";
  }

  @Override
  public String description() {
    return "Makes the distributions and functions of plugins callable from Stan";
  }

  /** What is built in keeps its name, so that no plugin changes what a program means. */
  @Override
  public FunctionLibrary within(Registry registry) {
    PluginFunctions bound = new PluginFunctions();
    for (DistributionKernel kernel : registry.all(DistributionKernel.class)) {
      if (!DistributionFunctions.defines(kernel.name())) {
        bound.distributions.put(kernel.name(), new PluginDistribution(kernel));
      }
    }
    for (MultivariateKernel kernel : registry.all(MultivariateKernel.class)) {
      if (!DistributionFunctions.defines(kernel.name())) {
        bound.others.putAll(ContainerFunctions.of(kernel));
      }
    }
    for (FunctionKernel kernel : registry.all(FunctionKernel.class)) {
      if (registry.all(FunctionLibrary.class).stream()
          .allMatch(library -> library.overloads(kernel.name()).isEmpty())) {
        bound.others.putAll(ContainerFunctions.of(kernel));
      }
    }
    return bound;
  }

  @Override
  public List<Overload> overloads(String name) {
    PluginDistribution distribution = distributions.get(StanFunctions.stem(name));
    return distribution == null
        ? others.getOrDefault(name, List.of())
        : StanFunctions.overloads(distribution, name);
  }

  @Override
  public Set<String> names() {
    Set<String> names = new TreeSet<>(others.keySet());
    distributions.values().forEach(distribution -> names.addAll(StanFunctions.names(distribution)));
    return names;
  }
}
