package org.alea.host.plugins;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.alea.api.Plugin;

/** The plugins on the module path or class path. Each is made when its type is first asked for. */
final class PathPlugins {
  private static final int MOST_FAILURES = 100;

  private final Consumer<String> problems;
  private final List<ServiceLoader.Provider<Plugin>> providers = new ArrayList<>();
  private final Map<Class<?>, Optional<InstalledPlugin>> made = new HashMap<>();

  PathPlugins(Consumer<String> problems) {
    this.problems = problems;
    Iterator<ServiceLoader.Provider<Plugin>> found = Services.of(Plugin.class).stream().iterator();
    // A loader that has failed only makes its best effort to go on, so failures are bounded.
    for (int failures = 0; failures < MOST_FAILURES; ) {
      try {
        if (!found.hasNext()) {
          break;
        }
        providers.add(found.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        problems.accept("a plugin was left out: " + e.getMessage());
        failures++;
      }
    }
    // The order of modules differs from one start to the next; results must not.
    providers.sort((a, b) -> rank(a.type()).compareTo(rank(b.type())));
  }

  /** Alea's own plugins come first, so that they win when a name is taken twice. */
  private static String rank(Class<?> type) {
    return type.getName().startsWith("org.alea.") ? " ".concat(type.getName()) : type.getName();
  }

  synchronized List<InstalledPlugin> all(Class<?> type) {
    List<InstalledPlugin> plugins = new ArrayList<>();
    for (ServiceLoader.Provider<Plugin> provider : providers) {
      if (type.isAssignableFrom(provider.type())) {
        Optional<InstalledPlugin> plugin = made.get(provider.type());
        if (plugin == null) {
          plugin = make(provider);
          made.put(provider.type(), plugin);
        }
        if (plugin.isPresent()) {
          plugins.add(plugin.get());
        }
      }
    }
    return plugins;
  }

  private Optional<InstalledPlugin> make(ServiceLoader.Provider<Plugin> provider) {
    Class<?> type = provider.type();

    try {
      return Optional.of(InstalledPlugin.of(provider.get()));
    } catch (ServiceConfigurationError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      problems.accept(
          InstalledPlugin.originOf(type)
              + ": "
              + type.getName()
              + " was left out: "
              + cause.getMessage());
      return Optional.empty();
    }
  }
}
