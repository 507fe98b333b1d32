package org.alea.host.model;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.DistributionKernel;
import org.alea.api.FunctionKernel;
import org.alea.api.MultivariateKernel;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/**
 * The plugins as a compiler sees them: each function and distribution holds the values of its
 * options, since no call of it could pass them.
 *
 * @param installed the plugins as they were made
 * @param options the run's
 */
public record ConfiguredRegistry(Registry installed, Options options) implements Registry {
  @Override
  public <T extends Plugin> List<T> all(Class<T> type) {
    List<T> plugins = new ArrayList<>();
    for (T plugin : installed.all(type)) {
      plugins.add(
          type.cast(
              switch (plugin) {
                case DistributionKernel kernel -> kernel.configured(options);
                case MultivariateKernel kernel -> kernel.configured(options);
                case FunctionKernel kernel -> kernel.configured(options);
                default -> plugin;
              }));
    }
    return plugins;
  }

  /** The plugins that a program may call. */
  public static List<Plugin> callable(Registry registry) {
    List<Plugin> plugins = new ArrayList<>(registry.all(DistributionKernel.class));
    plugins.addAll(registry.all(MultivariateKernel.class));
    plugins.addAll(registry.all(FunctionKernel.class));
    return plugins;
  }
}
