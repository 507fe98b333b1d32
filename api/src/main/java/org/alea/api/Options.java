package org.alea.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The option values that a user gave, by name; immutable. An algorithm hands them on unchanged to
 * the plugins that it is composed of. Read a value once, outside hot loops.
 */
public final class Options {
  private static final Options NONE = new Options(Map.of());

  private final Map<String, String> given;

  private Options(Map<String, String> given) {
    this.given = given;
  }

  /** Every option at its default. */
  public static Options none() {
    return NONE;
  }

  /** These values, and one more: a number, a boolean or text. */
  public Options with(String name, Object value) {
    Map<String, String> more = new LinkedHashMap<>(given);
    more.put(name, value.toString());
    return new Options(Collections.unmodifiableMap(more));
  }

  /**
   * The value given, or else the default.
   *
   * @throws InputException if the value has the wrong type or is out of range
   */
  public <T> T get(Option<T> option) {
    String text = given.get(option.name());
    return text == null ? option.defaultValue() : option.parse(text);
  }

  /** Whether the user gave this option, even if at its default. */
  public boolean has(Option<?> option) {
    return given.containsKey(option.name());
  }

  /** The values as given, in order. */
  public Map<String, String> given() {
    return given;
  }
}
