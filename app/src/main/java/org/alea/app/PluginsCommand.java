package org.alea.app;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.Option;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.formats.Json;
import org.alea.host.plugins.InstalledPlugin;

/** {@code alea plugins}. */
final class PluginsCommand implements Command {
  @Override
  public String name() {
    return "plugins";
  }

  @Override
  public String description() {
    return "List the plugins, their options and where they came from; or verify a JAR";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("verify JAR", "0..2", "Run the contract tests on a JAR's plugins");
    flags.flag("--json", "Print JSON");
    flags.repeatable("--data", "FILE", "With verify: the data for the JAR's models and stages");
  }

  @Override
  public int run(Invocation invocation) {
    if (!invocation.arguments().positionals().isEmpty()) {
      return new Verification(invocation).run();
    }
    List<InstalledPlugin> plugins =
        new ArrayList<>(invocation.session().catalog().installed(Plugin.class));
    plugins.sort(
        Comparator.comparing((InstalledPlugin installed) -> installed.plugin().kind())
            .thenComparing(installed -> installed.plugin().name()));
    if (invocation.arguments().has("--json")) {
      List<Map<String, Object>> trees = plugins.stream().map(PluginsCommand::tree).toList();
      invocation.print(Json.indented(Map.of("plugins", trees)) + "\n");
    } else {
      plugins.forEach(installed -> invocation.print(text(installed)));
    }
    return 0;
  }

  private static String text(InstalledPlugin installed) {
    Plugin plugin = installed.plugin();
    StringBuilder text = new StringBuilder();
    text.append(
        "%s %s (%s, %s)\n"
            .formatted(plugin.kind(), plugin.name(), installed.origin(), installed.version()));
    if (!plugin.description().isEmpty()) {
      text.append("  ").append(plugin.description()).append('\n');
    }
    for (Option<?> option : plugin.options()) {
      text.append(
          "  --%s: %s (%s; default '%s')\n"
              .formatted(option.name(), option.help(), option.expected(), option.defaultValue()));
    }
    return text.toString();
  }

  private static Map<String, Object> tree(InstalledPlugin installed) {
    List<Object> options = new ArrayList<>();
    for (Option<?> option : installed.plugin().options()) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("name", option.name());
      fields.put("values", option.expected());
      fields.put("default", option.defaultValue());
      fields.put("help", option.help());
      options.add(fields);
    }
    Map<String, Object> fields = installed.describe();
    fields.put("description", installed.plugin().description());
    fields.put("options", options);
    return fields;
  }
}
