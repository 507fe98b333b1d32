package org.alea.host.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.alea.api.InputException;
import org.alea.host.model.ModelCache;
import org.alea.host.plugins.Catalog;
import org.alea.host.work.Cancellation;
import org.alea.host.work.Console;

/** The plugins of one host, and the models compiled with them. Thread-safe. */
public final class Installation implements AutoCloseable {
  private final Catalog catalog;
  private final ModelCache models;

  private Installation(Catalog catalog, int warmModels) {
    this.catalog = catalog;
    this.models = new ModelCache(catalog, warmModels);
  }

  /**
   * Finds the plugins on the path and in the folders.
   *
   * @param warmModels how many compiled models to keep between sessions
   * @param problems hears of each plugin that is left out
   */
  public static Installation open(List<Path> folders, int warmModels, Consumer<String> problems) {
    if (!folders.isEmpty()) {
      throw new InputException("plugin folders are not supported by this build");
    }
    return new Installation(Catalog.discover(problems), warmModels);
  }

  /** Begins a command, which sees the present plugins until it is closed. */
  public Session begin(Console console, Cancellation cancellation) {
    return new Session(catalog, models, console, cancellation, () -> {});
  }

  @Override
  public void close() {}
}
