package org.alea.formats;

import java.util.List;

/** A YAML value with the line on which it starts. Scalars stay text, so {@code off} is a word. */
public sealed interface YamlNode {
  /** The line, from 1. */
  int line();

  /** A scalar as written, without its quotes; empty where a key has no value. */
  record Scalar(int line, String text) implements YamlNode {}

  /** A list. */
  record Sequence(int line, List<YamlNode> items) implements YamlNode {}

  /** Keys and values in the order of the file, a repeated key included. */
  record Mapping(int line, List<Entry> entries) implements YamlNode {}

  /** One key of a mapping, with the key's line. */
  record Entry(int line, String key, YamlNode value) {}
}
