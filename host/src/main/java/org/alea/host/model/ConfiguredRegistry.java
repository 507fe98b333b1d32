package org.alea.host.model;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.DistributionKernel;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/**
 * The plugins as a compiler sees them: each distribution holds the values of its options, since no
 * call of it could pass them.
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
          plugin instanceof DistributionKernel kernel
              ? type.cast(kernel.configured(options))
              : plugin);
    }
    return plugins;
  }
}
