package org.alea.host.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.alea.api.Registry;
import org.alea.formats.Yaml;
import org.alea.host.work.Failure;
import org.alea.host.work.Spelling;

/** Reads a pipeline's top level, and hands each stage its keys, with defaults and overrides. */
final class PipelineFile {
  private static final List<String> KEYS = List.of("format", "vars", "defaults", "stages");

  private final Registry registry;
  private final Mistakes mistakes;
  private final Map<String, Setting> overrides = new LinkedHashMap<>();
  private final Map<String, Setting> vars = new LinkedHashMap<>();
  private final Map<String, Optional<Step>> earlier = new LinkedHashMap<>();
  private final Set<String> accepted = new HashSet<>();

  private PipelineFile(Path file, Registry registry) {
    this.registry = registry;
    this.mistakes = new Mistakes(file);
  }

  /** The stages of a pipeline that has no mistake. */
  static List<Step> read(PipelineRequest request, Registry registry) {
    Setting root;
    try {
      root = new Setting(Yaml.read(request.file()), 1, request.file().resolveSibling(""), Map.of());
    } catch (IOException e) {
      throw Failure.unreadable(request.file(), e);
    }
    PipelineFile reader = new PipelineFile(request.file(), registry);
    request
        .overrides()
        .forEach(
            (key, text) -> reader.overrides.put(key, Setting.typed(text, request.directory())));
    return reader.steps(root);
  }

  private List<Step> steps(Setting root) {
    Map<String, Setting> top = root.fields(mistakes);
    checkTop(top);
    section(top, "vars")
        .forEach((name, value) -> vars.put(name, overrides.getOrDefault(name, value)));
    overrides.keySet().removeAll(vars.keySet());
    top.replaceAll((_, setting) -> setting.withVars(vars));
    Map<String, Setting> defaults = section(top, "defaults");
    Map<String, Setting> stages = section(top, "stages");
    if (stages.isEmpty() && root.isMapping()) {
      mistakes.add(top.getOrDefault("stages", root), "expected 'stages', with a stage or more");
    }
    stages.forEach((name, body) -> readStage(name, body, defaults));
    // While a stage is unreadable, nobody knows which keys it would have taken.
    if (earlier.values().stream().allMatch(Optional::isPresent) && !stages.isEmpty()) {
      refuseUnused(defaults);
      accepted.addAll(vars.keySet());
      refuseUnused(overrides);
    }
    mistakes.throwIfAny();
    return earlier.values().stream().map(Optional::orElseThrow).toList();
  }

  private void checkTop(Map<String, Setting> top) {
    for (Map.Entry<String, Setting> entry : top.entrySet()) {
      String key = entry.getKey();
      Setting value = entry.getValue();
      if (!KEYS.contains(key)) {
        String hint = Spelling.suggestion(key, KEYS);
        mistakes.add(
            value,
            "unknown key '" + key + "'" + (hint.isEmpty() ? "; expected one of " + KEYS : hint));
      } else if (key.equals("format")) {
        mistakes
            .read(value, value::text)
            .filter(format -> !format.equals("1"))
            .ifPresent(format -> mistakes.add(value, "expected format 1, found " + format));
      }
    }
  }

  private Map<String, Setting> section(Map<String, Setting> top, String key) {
    Setting section = top.get(key);
    return section == null ? Map.of() : section.fields(mistakes);
  }

  private void readStage(String name, Setting body, Map<String, Setting> defaults) {
    if (!name.matches("[A-Za-z0-9_][\\w-]{0,99}")) {
      mistakes.add(
          body, "expected a stage's name of letters, digits, - and _, found '" + name + "'");
    }
    for (String other : earlier.keySet()) {
      if (other.toLowerCase(Locale.ROOT).equals(name.toLowerCase(Locale.ROOT))) {
        mistakes.add(
            body, "'" + name + "' and '" + other + "' would share a folder on some systems");
      }
    }
    Map<String, Setting> own = body.fields(mistakes);
    for (String key : new ArrayList<>(overrides.keySet())) {
      if (key.startsWith(name + ".")) {
        own.put(key.substring(name.length() + 1), overrides.remove(key));
      }
    }
    StageKeys keys = new StageKeys(own, defaults, overrides);
    earlier.put(
        name,
        body.isMapping()
            ? new StageReader(name, body, keys, earlier, registry, mistakes).read()
            : Optional.empty());
    accepted.addAll(keys.asked());
    keys.asked().forEach(key -> accepted.add(name + "." + key));
  }

  private void refuseUnused(Map<String, Setting> settings) {
    settings.forEach(
        (key, value) -> {
          if (!accepted.contains(key) || key.contains(".")) {
            String hint = Spelling.suggestion(key, accepted.stream().sorted().toList());
            mistakes.add(value, "no stage takes '" + key + "'" + hint);
          }
        });
  }
}
