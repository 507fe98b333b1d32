package org.alea.dsl;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/** The plugins of the module path or class path, each made when its type is first asked for. */
final class PathRegistry implements Registry {
  static final Registry INSTANCE = new PathRegistry();

  private final Map<Class<?>, Plugin> made = new HashMap<>();

  // The order of modules differs from one start to the next; results must not.
  private final List<ServiceLoader.Provider<Plugin>> providers =
      ServiceLoader.load(Plugin.class, PathRegistry.class.getClassLoader()).stream()
          .sorted(Comparator.comparing(provider -> provider.type().getName()))
          .toList();

  private PathRegistry() {}

  @Override
  public synchronized <T extends Plugin> List<T> all(Class<T> type) {
    return providers.stream()
        .filter(provider -> type.isAssignableFrom(provider.type()))
        .map(provider -> type.cast(made.computeIfAbsent(provider.type(), _ -> provider.get())))
        .toList();
  }
}
