package org.alea.host.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.alea.api.Plugin;
import org.alea.host.bundles.Lease;
import org.alea.host.bundles.PluginJars;
import org.alea.host.model.ModelCache;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.plugins.PluginCatalog;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.jspecify.annotations.Nullable;

/** The plugins of one host as they come and go, and the models compiled with them. Thread-safe. */
public final class Installation implements AutoCloseable {
  /** A compiled model holds its plugins' classes, so the models go when the plugins change. */
  private record Current(
      List<InstalledPlugin> fromJars,
      PluginCatalog catalog,
      ModelCache models,
      List<String> duplicates) {}

  private final PluginCatalog onPath;
  private final int warmModels;
  private final PluginJars jars = new PluginJars();
  private final List<InstalledPlugin> objects = new ArrayList<>();
  private @Nullable Current current;
  private boolean closed;

  private Installation(PluginCatalog onPath, int warmModels) {
    this.onPath = onPath;
    this.warmModels = warmModels;
  }

  /**
   * Finds the plugins on the path, and notes the folders.
   *
   * @param warmModels how many compiled models to keep between sessions
   * @param problems hears of each plugin on the path that is left out
   */
  public static Installation open(List<Path> folders, int warmModels, Consumer<String> problems) {
    Installation installation = new Installation(PluginCatalog.discover(problems), warmModels);
    for (Path folder : folders) {
      installation.install(folder);
    }
    return installation;
  }

  /** Adds a JAR, or a folder of them. */
  public void install(Path place) {
    jars.add(place);
  }

  /** Adds a plugin that the embedding program made, in place of an earlier one of its name. */
  public synchronized void install(Plugin plugin) {
    objects.removeIf(
        other ->
            other.plugin().kind().equals(plugin.kind())
                && other.plugin().name().equals(plugin.name()));
    objects.add(InstalledPlugin.of(plugin));
    current = null;
  }

  /** Whether a JAR or a folder has been added. */
  public boolean has(Path place) {
    return jars.has(place);
  }

  /** Forgets a JAR or a folder, and says whether it had been added. */
  public boolean remove(Path place) {
    return jars.remove(place);
  }

  /** Looks at the files again, lets go of what is gone, and gives what had to be left out. */
  public synchronized List<String> refresh() {
    try (Lease lease = jars.acquire()) {
      return problems(lease, current(lease));
    }
  }

  /** Begins a command, which sees the present plugins until it is closed. */
  public synchronized Session begin(Console console, Cancellation cancellation) {
    if (closed) {
      throw new IllegalStateException("the host is closed");
    }
    Lease lease = jars.acquire();
    try {
      Current now = current(lease);
      for (String problem : problems(lease, now)) {
        console.warning(problem);
      }
      return new Session(now.catalog, now.models, console, cancellation, lease::close);
    } catch (RuntimeException | Error e) {
      lease.close();
      throw e;
    }
  }

  @SuppressWarnings("ReferenceEquality") // A lease gives the very same list until a JAR changes.
  private Current current(Lease lease) {
    if (current == null || current.fromJars != lease.plugins()) {
      List<InstalledPlugin> added = new ArrayList<>(objects);
      added.addAll(lease.plugins());
      List<String> duplicates = new ArrayList<>();
      PluginCatalog catalog = added.isEmpty() ? onPath : onPath.with(added, duplicates::add);
      ModelCache models = new ModelCache(catalog, warmModels);
      current = new Current(lease.plugins(), catalog, models, List.copyOf(duplicates));
    }
    return current;
  }

  private static List<String> problems(Lease lease, Current now) {
    List<String> problems = new ArrayList<>(lease.problems());
    problems.addAll(now.duplicates);
    return problems;
  }

  @Override
  public synchronized void close() {
    closed = true;
    current = null;
    jars.close();
  }
}
