package org.alea.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The plugins that one run can see. It does not change during the run, and is thread-safe. */
public interface Registry {
  /** Every plugin of a type, in a fixed order. */
  <T extends Plugin> List<T> all(Class<T> type);

  /** The plugin of this type and name, if there is one. */
  default <T extends Plugin> Optional<T> find(Class<T> type, String name) {
    for (T plugin : all(type)) {
      if (plugin.name().equals(name)) {
        return Optional.of(plugin);
      }
    }
    return Optional.empty();
  }

  /**
   * The plugin of this type and name.
   *
   * @throws InputException if there is none; the message lists those there are
   */
  default <T extends Plugin> T require(Class<T> type, String name) {
    Optional<T> found = find(type, name);
    if (found.isPresent()) {
      return found.get();
    }
    List<T> known = all(type);
    if (known.isEmpty()) {
      throw new UnknownNameException(
          "'" + name + "' is not installed, nor is any other " + type.getSimpleName());
    }
    List<String> names = known.stream().map(Plugin::name).sorted().toList();
    String kind = known.getFirst().kind().replace('-', ' ');
    throw new UnknownNameException(
        "no " + kind + " is named '" + name + "'; installed: " + String.join(", ", names));
  }

  /** A registry of exactly these plugins, such as those of a {@code ServiceLoader}. */
  static Registry of(Iterable<? extends Plugin> plugins) {
    List<Plugin> copy = new ArrayList<>();
    for (Plugin plugin : plugins) {
      copy.add(plugin);
    }
    return new Registry() {
      @Override
      public <T extends Plugin> List<T> all(Class<T> type) {
        return copy.stream().filter(type::isInstance).map(type::cast).toList();
      }
    };
  }
}
