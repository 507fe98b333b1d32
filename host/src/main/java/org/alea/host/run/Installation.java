package org.alea.host.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.alea.api.InputException;
import org.alea.host.bundles.Lease;
import org.alea.host.bundles.PluginJars;
import org.alea.host.model.ModelCache;
import org.alea.host.plugins.Catalog;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.work.Cancellation;
import org.alea.host.work.Console;

/** The plugins of one host, and the models compiled with them. Thread-safe. */
public final class Installation implements AutoCloseable {
  private final PluginJars jars = new PluginJars();
  private final Catalog onPath;
  private final int warmModels;
  private final Consumer<String> problems;
  private View latest;

  /** A compiled model may call any plugin, so the models go when the plugins change. */
  private record View(
      List<InstalledPlugin> fromJars, List<String> problems, Catalog catalog, ModelCache models) {}

  private Installation(int warmModels, Consumer<String> problems) {
    this.onPath = Catalog.discover(problems);
    this.warmModels = warmModels;
    this.problems = problems;
    this.latest = view(List.of(), List.of());
  }

  /**
   * Finds the plugins on the path. Those in the folders are looked for as each session begins.
   *
   * @param warmModels how many compiled models to keep between sessions
   * @param problems hears of each plugin that is left out
   */
  public static Installation open(List<Path> folders, int warmModels, Consumer<String> problems) {
    Installation installation = new Installation(warmModels, problems);
    folders.forEach(installation::install);
    return installation;
  }

  /**
   * Adds a JAR or a folder of them, for the sessions that begin from now on. They see each file as
   * it is then, so to replace a plugin is to overwrite its JAR.
   *
   * @throws InputException if there is no such file or folder
   */
  public void install(Path jarOrFolder) {
    jars.add(jarOrFolder);
  }

  /** Takes back an {@link #install}, and says whether there was one. */
  public boolean remove(Path jarOrFolder) {
    return jars.remove(jarOrFolder);
  }

  /** Begins a command, which sees the present plugins until it is closed. */
  public synchronized Session begin(Console console, Cancellation cancellation) {
    Lease lease = jars.acquire();
    if (lease.plugins() != latest.fromJars) {
      List<String> told = latest.problems;
      latest = view(lease.plugins(), lease.problems());
      for (String problem : lease.problems()) {
        if (!told.contains(problem)) {
          problems.accept(problem);
        }
      }
    }
    return new Session(latest.catalog, latest.models, console, cancellation, lease::close);
  }

  private View view(List<InstalledPlugin> fromJars, List<String> faults) {
    Catalog catalog = onPath.with(fromJars);
    return new View(fromJars, faults, catalog, new ModelCache(catalog, warmModels));
  }

  @Override
  public synchronized void close() {
    jars.close();
    latest = view(List.of(), List.of());
  }
}
