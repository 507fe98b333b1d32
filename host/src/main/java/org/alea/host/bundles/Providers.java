package org.alea.host.bundles;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.alea.api.Plugin;
import org.osgi.framework.Bundle;

/**
 * The plugin classes that a bundle names. ServiceLoader won't do: it ignores {@code provides}
 * outside the module path, and may stop at one bad provider and hide those after it.
 */
final class Providers {
  private static final String SERVICE = Plugin.class.getName();
  private static final String SERVICE_FILE = "META-INF/services/" + SERVICE;

  /** What a JAR that names none should do. */
  static final String HOW =
      "write 'provides %s with ...' in its module-info.java, or list it in %s"
          .formatted(SERVICE, SERVICE_FILE);

  private Providers() {}

  static Set<String> of(Bundle bundle) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    URL descriptor = bundle.getEntry("module-info.class");
    if (descriptor != null) {
      names.addAll(provided(descriptor));
    }
    URL list = bundle.getEntry(SERVICE_FILE);
    if (list != null) {
      names.addAll(listed(list));
    }
    return names;
  }

  private static List<String> provided(URL descriptor) throws IOException {
    try (InputStream in = descriptor.openStream()) {
      return ModuleDescriptor.read(in).provides().stream()
          .filter(provides -> provides.service().equals(SERVICE))
          .flatMap(provides -> provides.providers().stream())
          .toList();
    }
  }

  private static List<String> listed(URL list) throws IOException {
    try (InputStream in = list.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(line -> line.replaceFirst("#.*", "").strip())
          .filter(line -> !line.isEmpty())
          .toList();
    }
  }
}
