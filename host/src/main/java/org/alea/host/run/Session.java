package org.alea.host.run;

import org.alea.host.model.ModelCache;
import org.alea.host.plugins.Catalog;
import org.alea.host.work.Cancellation;
import org.alea.host.work.Console;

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
    Catalog catalog,
    ModelCache models,
    Console console,
    Cancellation cancellation,
    Runnable release)
    implements AutoCloseable {
  @Override
  public void close() {
    release.run();
  }
}
