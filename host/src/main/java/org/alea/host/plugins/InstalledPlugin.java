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
 */
public record InstalledPlugin(Plugin plugin, String version, String origin) {
  /** Its kind, name, version and origin, for JSON. */
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", plugin.kind());
    fields.put("name", plugin.name());
    fields.put("version", version);
    fields.put("origin", origin);
    return fields;
  }
}
