package org.alea.pipeline;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.alea.work.Spelling;

/**
 * The keys of one stage. The command line wins over the stage's own, and those over the defaults.
 * It remembers what was asked for, since every other key is a mistake.
 */
final class StageKeys {
  private final Map<String, PipelineValue> own;
  private final Map<String, PipelineValue> defaults;
  private final Map<String, PipelineValue> overrides;
  private final Set<String> asked = new LinkedHashSet<>();

  StageKeys(
      Map<String, PipelineValue> own,
      Map<String, PipelineValue> defaults,
      Map<String, PipelineValue> overrides) {
    this.own = own;
    this.defaults = defaults;
    this.overrides = overrides;
  }

  Optional<PipelineValue> get(String key) {
    asked.add(key);
    return peek(key);
  }

  /** The same, without taking the key for one that the stage accepts. */
  Optional<PipelineValue> peek(String key) {
    PipelineValue setting = own.get(key);
    boolean typedForThisStage = setting != null && setting.line() == 0;
    if (!typedForThisStage && overrides.containsKey(key)) {
      return Optional.of(overrides.get(key));
    }
    return Optional.ofNullable(setting == null ? defaults.get(key) : setting);
  }

  /** The items under a key; none if it is absent. */
  List<PipelineValue> items(String key) {
    return get(key).map(PipelineValue::items).orElse(List.of());
  }

  Set<String> own() {
    return own.keySet();
  }

  Set<String> asked() {
    return asked;
  }

  /** Notes each own key that was not asked for and is not among those excused. */
  void refuseOthers(String stage, Set<String> excused, PipelineErrors mistakes) {
    Set<String> known = new LinkedHashSet<>(asked);
    known.addAll(excused);
    own.forEach(
        (key, value) -> {
          if (!known.contains(key)) {
            String hint = Spelling.suggestion(key, known);
            mistakes.addUnknown(
                value, "the stage '" + stage + "' takes no key '" + key + "'" + hint);
          }
        });
  }
}
