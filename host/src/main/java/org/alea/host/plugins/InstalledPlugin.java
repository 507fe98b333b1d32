package org.alea.host.plugins;

import java.util.LinkedHashMap;
import java.util.Map;
import org.alea.api.Plugin;

/**
 * A plugin with where it came from.
 *
 * @param plugin the plugin
 * @param version its module's or bundle's version
 * @param origin its module's name, or its JAR's path
 * @param sha256 of what its JAR and that JAR's library bundles hold; empty for one on the path
 */
public record InstalledPlugin(Plugin plugin, String version, String origin, String sha256) {
  /** A plugin whose class is on the module path or class path. */
  public static InstalledPlugin of(Plugin plugin) {
    Class<?> type = plugin.getClass();
    return new InstalledPlugin(plugin, Versions.of(type), originOf(type), "");
  }

  /** Whether it is one of Alea's own. */
  public boolean isBuiltIn() {
    return sha256.isEmpty() && origin.startsWith("org.alea.");
  }

  static String originOf(Class<?> type) {
    return type.getModule().isNamed() ? type.getModule().getName() : type.getName();
  }

  /** Its kind, name, version and origin, for JSON. */
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", plugin.kind());
    fields.put("name", plugin.name());
    fields.put("version", version);
    fields.put("origin", origin);
    if (!sha256.isEmpty()) {
      fields.put("sha256", sha256);
    }
    return fields;
  }
}
