package org.alea.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.alea.api.Registry;
import org.alea.formats.Yaml;
import org.alea.work.Console;
import org.alea.work.Failure;
import org.alea.work.Spelling;

/** Reads a pipeline's top level, and hands each stage its keys, with defaults and overrides. */
final class PipelineFile {
  private static final List<String> KEYS =
      List.of("format", "plugins", "vars", "defaults", "stages");

  private final PipelineValue root;
  private final Map<String, PipelineValue> top;
  private final PipelineErrors mistakes;
  private final Map<String, PipelineValue> overrides = new LinkedHashMap<>();
  private final Map<String, PipelineValue> vars = new LinkedHashMap<>();
  private final Map<String, Optional<PlannedStage>> earlier = new LinkedHashMap<>();
  private final Set<String> accepted = new HashSet<>();

  /** Reads as far as is possible without the plugins. Mistakes are told by {@link #steps}. */
  PipelineFile(PipelineRequest request) {
    try {
      root =
          new PipelineValue(
              Yaml.read(request.file()), 1, request.file().resolveSibling(""), Map.of());
    } catch (IOException e) {
      throw Failure.unreadable(request.file(), e);
    }
    mistakes = new PipelineErrors(request.file());
    request
        .overrides()
        .forEach((key, text) -> overrides.put(key, PipelineValue.typed(text, request.directory())));
    top = root.fields(mistakes);
    checkTop();
    section("vars").forEach((name, value) -> vars.put(name, overrides.getOrDefault(name, value)));
    overrides.keySet().removeAll(vars.keySet());
    top.replaceAll((_, setting) -> setting.withVars(vars));
  }

  /** The JARs, and folders of them, that the pipeline brings. */
  List<Path> plugins() {
    List<Path> places = new ArrayList<>();
    PipelineValue listed = top.get("plugins");
    for (PipelineValue item : listed == null ? List.<PipelineValue>of() : listed.items()) {
      Optional<Path> place = mistakes.read(item, item::path);
      if (place.isPresent() && !Files.exists(place.get())) {
        mistakes.add(item, place.get() + ": no such plugin folder or JAR");
      } else {
        place.ifPresent(places::add);
      }
    }
    return places;
  }

  /** The stages' names, if the pipeline has no mistake that shows without its own plugins. */
  List<String> checkWithoutPlugins(Registry registry, Console console) {
    List<Path> plugins = plugins();
    if (!plugins.isEmpty()) {
      mistakes.leaveOutPlugins();
    }
    read(registry);
    if (!plugins.isEmpty()) {
      console.warning(
          "Checking runs no code of the plugins in %s, so what needs them is left unchecked."
                  .formatted(plugins)
              + " If you trust them, name them with --plugins too."
              + mistakes.unchecked().stream().map("\n"::concat).collect(Collectors.joining()));
    }
    return List.copyOf(earlier.keySet());
  }

  /** The stages of a pipeline that has no mistake. */
  List<PlannedStage> steps(Registry registry) {
    read(registry);
    return earlier.values().stream().map(Optional::orElseThrow).toList();
  }

  private void read(Registry registry) {
    Map<String, PipelineValue> defaults = section("defaults");
    Map<String, PipelineValue> stages = section("stages");
    if (stages.isEmpty() && root.isMapping()) {
      mistakes.add(top.getOrDefault("stages", root), "expected 'stages', with a stage or more");
    }
    stages.forEach((name, body) -> readStage(name, body, defaults, registry));
    // While a stage is unreadable, nobody knows which keys it would have taken.
    if (earlier.values().stream().allMatch(Optional::isPresent) && !stages.isEmpty()) {
      refuseUnused(defaults);
      accepted.addAll(vars.keySet());
      refuseUnused(overrides);
    }
    mistakes.throwIfAny();
  }

  private void checkTop() {
    for (Map.Entry<String, PipelineValue> entry : top.entrySet()) {
      String key = entry.getKey();
      PipelineValue value = entry.getValue();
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

  private Map<String, PipelineValue> section(String key) {
    PipelineValue section = top.get(key);
    return section == null ? Map.of() : section.fields(mistakes);
  }

  private void readStage(
      String name, PipelineValue body, Map<String, PipelineValue> defaults, Registry registry) {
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
    Map<String, PipelineValue> own = body.fields(mistakes);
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

  private void refuseUnused(Map<String, PipelineValue> settings) {
    settings.forEach(
        (key, value) -> {
          if (!accepted.contains(key) || key.contains(".")) {
            String hint = Spelling.suggestion(key, accepted.stream().sorted().toList());
            mistakes.addUnknown(value, "no stage takes '" + key + "'" + hint);
          }
        });
  }
}
