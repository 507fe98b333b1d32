package org.alea.host.run;

import java.nio.file.Path;
import java.util.List;
import org.alea.host.bundles.Lease;
import org.alea.host.bundles.PluginJars;
import org.alea.host.model.ModelCache;
import org.alea.host.plugins.PluginCatalog;
import org.alea.work.Cancellation;
import org.alea.work.Console;

/**
 * What one command works with.
 *
 * @param catalog its plugins, which stay loaded until it is closed
 * @param models the models compiled with those plugins
 * @param console where its messages go
 * @param cancellation how it is stopped
 * @param release lets go of the plugins
 */
public record Session(
    PluginCatalog catalog,
    ModelCache models,
    Console console,
    Cancellation cancellation,
    Runnable release)
    implements AutoCloseable {
  /** A session that also has the plugins of these JARs and folders, until it is closed itself. */
  public Session with(List<Path> places) {
    if (places.isEmpty()) {
      return new Session(catalog, models, console, cancellation, () -> {});
    }
    Lease lease;
    try (PluginJars jars = new PluginJars()) {
      places.forEach(jars::add);
      lease = jars.acquire();
    }
    lease.problems().forEach(console::warning);
    PluginCatalog extended = catalog.with(lease.plugins(), console::warning);
    return new Session(extended, new ModelCache(extended, 1), console, cancellation, lease::close);
  }

  @Override
  public void close() {
    release.run();
  }
}
