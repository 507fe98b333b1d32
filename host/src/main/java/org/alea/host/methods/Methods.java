package org.alea.host.methods;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.UnknownNameException;
import org.alea.host.plugins.Services;
import org.alea.host.run.Method;
import org.alea.work.Spelling;

/** The ways of fitting that the modules on the path provide. */
public final class Methods {
  private static final List<Method> ALL = find();

  private Methods() {}

  /** Every method: the host's own in the order declared, and then those of other modules. */
  public static List<Method> all() {
    return ALL;
  }

  private static List<Method> find() {
    List<Method> found = new ArrayList<>();
    for (Method method : Services.of(Method.class)) {
      found.add(method);
    }
    // The order of modules differs from one start to the next; that of the commands must not.
    found.sort(Comparator.comparing(Methods::rank));
    return List.copyOf(found);
  }

  private static String rank(Method method) {
    String name = method.getClass().getName();
    return name.startsWith("org.alea.host.") ? "" : name;
  }

  /** The method that is this command. */
  public static Optional<Method> named(String name) {
    for (Method method : all()) {
      if (method.name().equals(name)) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  /** The same for one that the module {@code criticism} provides, which may be absent. */
  public static Method require(String name) {
    return named(name)
        .orElseThrow(
            () -> new UnknownNameException("'" + name + "' needs the artifact org.alea:criticism"));
  }

  /** The first method that has an algorithm of this name. */
  public static Method ofAlgorithm(String algorithm, Registry registry) {
    List<String> known = new ArrayList<>();
    for (Method method : all()) {
      for (Plugin plugin : registry.all(method.algorithms())) {
        if (plugin.name().equals(algorithm)) {
          return method;
        }
        known.add(plugin.name());
      }
    }
    String hint = Spelling.suggestion(algorithm, known);
    throw new UnknownNameException(
        "no algorithm is named '%s'%s"
            .formatted(
                algorithm, hint.isEmpty() ? "; installed: " + String.join(", ", known) : hint));
  }
}
