package org.alea.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Named values for a model: its data, or initial values of its parameters. Immutable. */
public final class Data {
  private static final Data EMPTY = new Data("", Map.of(), Map.of());

  private final String source;
  private final Map<String, DataValue> values;
  private final Map<String, String> sources;

  private Data(String source, Map<String, DataValue> values, Map<String, String> sources) {
    this.source = source;
    this.values = values;
    this.sources = sources;
  }

  /** No values. */
  public static Data empty() {
    return EMPTY;
  }

  /**
   * These values.
   *
   * @param source what messages call their origin, usually a file's path as the user wrote it
   */
  public static Data of(String source, Map<String, DataValue> values) {
    return new Data(source, Collections.unmodifiableMap(new LinkedHashMap<>(values)), Map.of());
  }

  /**
   * These values and the other's.
   *
   * @throws InputException if both have a name, with different values
   */
  public Data merge(Data other) {
    Map<String, DataValue> both = new LinkedHashMap<>(values);
    Map<String, String> origins = new LinkedHashMap<>();
    for (String name : names()) {
      origins.put(name, source(name));
    }
    for (Map.Entry<String, DataValue> entry : other.values.entrySet()) {
      String name = entry.getKey();
      DataValue earlier = both.putIfAbsent(name, entry.getValue());
      if (earlier != null && !earlier.agreesWith(entry.getValue())) {
        throw new InputException(
            "'%s' has one value in %s and another in %s"
                .formatted(name, source(name), other.source(name)));
      }
      origins.putIfAbsent(name, other.source(name));
    }
    String comma = source.isEmpty() || other.source.isEmpty() ? "" : ", ";
    return new Data(source + comma + other.source, Collections.unmodifiableMap(both), origins);
  }

  /** The values as they are now, in arrays of their own. */
  public Data copy() {
    Map<String, DataValue> copies = new LinkedHashMap<>();
    values.forEach((name, value) -> copies.put(name, value.copy()));
    return new Data(source, Collections.unmodifiableMap(copies), sources);
  }

  /** The names, in order. */
  public Set<String> names() {
    return values.keySet();
  }

  /** The value of a name, if it has one. */
  public Optional<DataValue> find(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /**
   * The value of a name.
   *
   * @throws InputException if it has none, or one that could not be read as numbers
   */
  public DataValue require(String name) {
    DataValue value = values.get(name);
    if (value == null) {
      String where = source.isEmpty() ? "no data was given" : "it is not in " + source;
      throw new InputException("the model needs '" + name + "', but " + where);
    }
    Optional<String> problem = value.problem();
    if (problem.isPresent()) {
      throw new InputException(source(name) + ": '" + name + "': " + problem.get());
    }
    return value;
  }

  /** Where the values came from, for messages; empty if no data was given. */
  public String source() {
    return source;
  }

  /** Where one name came from, for messages. */
  public String source(String name) {
    return sources.getOrDefault(name, source);
  }
}
