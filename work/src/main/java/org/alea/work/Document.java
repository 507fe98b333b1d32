package org.alea.work;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.InputException;
import org.alea.formats.Json;
import org.jspecify.annotations.Nullable;

/** A place in a JSON document, read with checks whose messages name the file and the key. */
public final class Document {
  private final String place;
  private final @Nullable Object value;

  private Document(String place, @Nullable Object value) {
    this.place = place;
    this.value = value;
  }

  /** Reads a file that holds one object. */
  public static Document read(Path file) {
    try {
      return new Document(file.toString(), Json.readObject(file));
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }

  /** A tree of maps, lists and scalars, which messages call {@code name}. */
  public static Document of(String name, @Nullable Object tree) {
    return new Document(name, tree);
  }

  /** Replaces a file in one step, so that a reader sees the old text or the new. */
  public static void write(Path file, Object tree) {
    try {
      Json.write(file, tree);
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }

  /** This document, after refusing one whose {@code format} is not the version given. */
  public Document ofFormat(int version) {
    double found = get("format").number();
    if (found != version) {
      throw new InputException(
          place + " has format " + (long) found + ", and this version of Alea reads " + version);
    }
    return this;
  }

  /** Whether there is a value here. */
  public boolean exists() {
    return value != null;
  }

  /** Whether this is a list. */
  public boolean isList() {
    return value instanceof List;
  }

  /** The value as parsed. */
  public @Nullable Object tree() {
    return value;
  }

  /** One field of an object, which may not exist. */
  public Document get(String key) {
    if (value instanceof Map<?, ?> fields) {
      return new Document(place + ", '" + key + "'", fields.get(key));
    }
    throw wrong("an object");
  }

  /** The fields of an object. */
  public Map<String, Document> fields() {
    if (!(value instanceof Map<?, ?> map)) {
      throw wrong("an object");
    }
    Map<String, Document> fields = new LinkedHashMap<>();
    for (Object key : map.keySet()) {
      fields.put(key.toString(), get(key.toString()));
    }
    return fields;
  }

  /** The items of a list. */
  public List<Document> items() {
    if (!(value instanceof List<?> list)) {
      throw wrong("a list");
    }
    List<Document> items = new ArrayList<>();
    for (Object item : list) {
      items.add(new Document(place + ", item " + (items.size() + 1), item));
    }
    return items;
  }

  /** A string. */
  public String text() {
    if (value instanceof String text) {
      return text;
    }
    throw wrong("text");
  }

  /** A list of strings. */
  public List<String> texts() {
    return items().stream().map(Document::text).toList();
  }

  /** A number. */
  public double number() {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw wrong("a number");
  }

  /** A list of numbers. */
  public double[] numbers() {
    if (!(value instanceof List<?> list)) {
      throw wrong("a list of numbers");
    }
    double[] numbers = new double[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = list.get(i) instanceof Number x ? x.doubleValue() : items().get(i).number();
    }
    return numbers;
  }

  /** A list of exactly so many numbers. */
  public double[] numbers(int count) {
    double[] numbers = numbers();
    if (numbers.length != count) {
      throw error("expected " + count + " numbers, found " + numbers.length);
    }
    return numbers;
  }

  /** An error at this place. */
  public InputException error(String message) {
    return new InputException(place + ": " + message);
  }

  private InputException wrong(String expected) {
    String found =
        switch (value) {
          case null -> "nothing";
          case Map<?, ?> _ -> "an object";
          case List<?> _ -> "a list";
          case String text -> "'" + text + "'";
          default -> value.toString();
        };
    return error("expected " + expected + ", found " + found);
  }
}
