package org.alea.host.plugins;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/**
 * A fixed set of plugins. Where a kind has a name twice, the first stays and the second is told.
 */
public final class PluginCatalog implements Registry {
  private final PathPlugins onPath;
  private final List<InstalledPlugin> added;
  private final Consumer<String> problems;
  private final Map<Class<?>, List<InstalledPlugin>> byType = new HashMap<>();
  private final List<String> reported = new ArrayList<>();

  private PluginCatalog(
      PathPlugins onPath, List<InstalledPlugin> added, Consumer<String> problems) {
    this.onPath = onPath;
    this.added = added;
    this.problems = problems;
  }

  /** The plugins on the module path or class path; {@code problems} hears of those left out. */
  public static PluginCatalog discover(Consumer<String> problems) {
    return new PluginCatalog(new PathPlugins(problems), List.of(), problems);
  }

  /** These plugins, followed by more; {@code duplicates} hears at once of any. */
  public PluginCatalog with(List<InstalledPlugin> more, Consumer<String> duplicates) {
    List<InstalledPlugin> fresh = more.stream().filter(plugin -> !hasCopyOf(plugin)).toList();
    List<InstalledPlugin> all = new ArrayList<>(added);
    all.addAll(fresh);
    PluginCatalog catalog = new PluginCatalog(onPath, List.copyOf(all), duplicates);
    if (!fresh.isEmpty()) {
      catalog.installed(Plugin.class);
    }
    for (InstalledPlugin plugin : fresh) {
      NameConflicts.over(plugin.plugin(), catalog)
          .ifPresent(shadow -> duplicates.accept(plugin.origin() + ": " + shadow));
    }
    return catalog;
  }

  /** A pipeline may name a JAR that its command line names too. */
  private boolean hasCopyOf(InstalledPlugin plugin) {
    return added.stream().anyMatch(known -> known.sha256().equals(plugin.sha256()));
  }

  @Override
  public <T extends Plugin> List<T> all(Class<T> type) {
    List<T> plugins = new ArrayList<>();
    for (InstalledPlugin installed : installed(type)) {
      plugins.add(type.cast(installed.plugin()));
    }
    return plugins;
  }

  /** Every plugin of a type, with where it came from. */
  public synchronized List<InstalledPlugin> installed(Class<? extends Plugin> type) {
    List<InstalledPlugin> known = byType.get(type);
    if (known == null) {
      List<InstalledPlugin> candidates = onPath.all(type);
      for (InstalledPlugin plugin : added) {
        if (type.isInstance(plugin.plugin())) {
          candidates.add(plugin);
        }
      }
      known = withoutDuplicates(candidates);
      byType.put(type, known);
    }
    return known;
  }

  /** Where one of this catalog's plugins came from. */
  public InstalledPlugin origin(Plugin plugin) {
    for (InstalledPlugin installed : installed(plugin.getClass())) {
      if (installed.plugin().name().equals(plugin.name())) {
        return installed;
      }
    }
    throw new IllegalArgumentException(plugin.name() + " is not installed");
  }

  private List<InstalledPlugin> withoutDuplicates(List<InstalledPlugin> candidates) {
    Map<List<String>, InstalledPlugin> seen = new HashMap<>();
    List<InstalledPlugin> kept = new ArrayList<>();
    for (InstalledPlugin candidate : candidates) {
      Plugin plugin = candidate.plugin();
      InstalledPlugin first = seen.putIfAbsent(List.of(plugin.kind(), plugin.name()), candidate);
      if (first == null) {
        kept.add(candidate);
        continue;
      }
      String problem =
          "%s: the %s '%s' was left out, as %s already has that name"
              .formatted(candidate.origin(), plugin.kind(), plugin.name(), first.origin());
      if (!reported.contains(problem)) {
        reported.add(problem);
        problems.accept(problem);
      }
    }
    return List.copyOf(kept);
  }
}
