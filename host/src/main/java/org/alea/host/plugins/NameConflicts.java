package org.alea.host.plugins;

import java.util.Optional;
import org.alea.api.DataReader;
import org.alea.api.DistributionKernel;
import org.alea.api.DistributionLibrary;
import org.alea.api.MultivariateKernel;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/** Finds a plugin whose name is free among its kind, but which another would always answer for. */
final class NameConflicts {
  private NameConflicts() {}

  /** What keeps users from reaching a plugin. */
  static Optional<String> over(Plugin plugin, Registry registry) {
    return switch (plugin) {
      case DistributionKernel kernel -> overDistribution(kernel.name(), registry);
      case MultivariateKernel kernel -> overDistribution(kernel.name(), registry);
      case DataReader reader -> overReader(reader, registry);
      default -> Optional.empty();
    };
  }

  private static Optional<String> overDistribution(String name, Registry registry) {
    return registry.all(DistributionLibrary.class).stream()
        .filter(library -> library.names().contains(name))
        .findFirst()
        .map(
            _ ->
                "the distribution '"
                    + name
                    + "' is not used, as a built-in one already has that name");
  }

  private static Optional<String> overReader(DataReader reader, Registry registry) {
    for (DataReader earlier : registry.all(DataReader.class)) {
      if (earlier.name().equals(reader.name())) {
        break;
      }
      for (String extension : reader.extensions()) {
        if (earlier.extensions().contains(extension)) {
          return Optional.of(
              "the data reader '%s' is not used for .%s files, as '%s' already reads them"
                  .formatted(reader.name(), extension, earlier.name()));
        }
      }
    }
    return Optional.empty();
  }
}
