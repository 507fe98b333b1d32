package org.alea.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.api.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;

/** Reads one YAML document as a tree that knows its lines. */
public final class Yaml {
  private final Path file;
  private final YAMLParser parser;

  private Yaml(Path file, YAMLParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /**
   * Reads a UTF-8 file.
   *
   * @throws InputException if it is malformed, with the line
   */
  public static YamlNode read(Path file) throws IOException {
    String text = Files.readString(file);
    try (var parser =
        (YAMLParser) new YAMLFactory().createParser(ObjectReadContext.empty(), text)) {
      return new Yaml(file, parser).document();
    } catch (JacksonException e) {
      String cause = e.getOriginalMessage().replace("in reader, line", "at line").strip();
      throw new InputException(file + ": not valid YAML: " + cause, e);
    }
  }

  private YamlNode document() {
    if (parser.nextToken() == null) {
      return new YamlNode.Scalar(1, "");
    }
    YamlNode root = node();
    if (parser.nextToken() != null && parser.currentToken() != JsonToken.VALUE_NULL) {
      throw error("expected one document, found a second");
    }
    return root;
  }

  private YamlNode node() {
    int line = line();
    if (parser.isCurrentAlias()) {
      throw error("aliases such as *" + parser.getString() + " are not supported");
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<YamlNode> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(node());
      }
      return new YamlNode.Sequence(line, items);
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      List<YamlNode.Entry> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String key = parser.currentName();
        int keyLine = line();
        parser.nextToken();
        entries.add(new YamlNode.Entry(keyLine, key, node()));
      }
      return new YamlNode.Mapping(line, entries);
    }
    boolean absent = parser.currentToken() == JsonToken.VALUE_NULL;
    return new YamlNode.Scalar(line, absent ? "" : parser.getString());
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr();
  }

  private InputException error(String message) {
    return new InputException(file + ", line " + line() + ": " + message);
  }
}
