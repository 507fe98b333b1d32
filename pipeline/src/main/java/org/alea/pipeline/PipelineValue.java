package org.alea.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.api.InputException;
import org.alea.formats.YamlNode;
import org.alea.work.Spelling;

/**
 * A value in a pipeline, or from the command line. Its readers throw a message without the place,
 * which {@link PipelineErrors} adds.
 *
 * @param node the value
 * @param line its key's line; 0 for the command line
 * @param base the folder from which its paths are taken
 * @param vars what {@code ${name}} stands for
 */
record PipelineValue(YamlNode node, int line, Path base, Map<String, PipelineValue> vars) {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}]*)}");

  static PipelineValue typed(String text, Path directory) {
    return new PipelineValue(new YamlNode.Scalar(0, text), 0, directory, Map.of());
  }

  PipelineValue withVars(Map<String, PipelineValue> others) {
    return new PipelineValue(node, line, base, others);
  }

  boolean isMapping() {
    return node instanceof YamlNode.Mapping;
  }

  boolean isList() {
    return node instanceof YamlNode.Sequence;
  }

  /** The scalar with its variables filled in; may be empty. */
  String textOrEmpty() {
    if (!(node instanceof YamlNode.Scalar scalar)) {
      throw new InputException("expected one value, found " + found());
    }
    return VARIABLE
        .matcher(scalar.text())
        .replaceAll(match -> Matcher.quoteReplacement(variable(match.group(1)).textOrEmpty()));
  }

  String text() {
    if (textOrEmpty().isEmpty()) {
      throw new InputException("expected a value, found nothing");
    }
    return textOrEmpty();
  }

  /** A path that starts with a variable is taken from where that variable was set. */
  Path directory() {
    if (node instanceof YamlNode.Scalar scalar) {
      Matcher first = VARIABLE.matcher(scalar.text());
      if (first.lookingAt()) {
        return variable(first.group(1)).base;
      }
    }
    return base;
  }

  Path path() {
    return directory().resolve(text());
  }

  private PipelineValue variable(String name) {
    PipelineValue value = vars.get(name);
    if (value == null) {
      throw new InputException(
          "'vars' has no '" + name + "'" + Spelling.suggestion(name, vars.keySet()));
    }
    return value;
  }

  /** The items of a list; anything else is a list of itself. */
  List<PipelineValue> items() {
    if (!(node instanceof YamlNode.Sequence list)) {
      return List.of(this);
    }
    List<PipelineValue> items = new ArrayList<>();
    for (YamlNode item : list.items()) {
      items.add(new PipelineValue(item, item.line(), base, vars));
    }
    return items;
  }

  /** The keys of a mapping. Anything else, and a repeated key, is noted as a mistake. */
  Map<String, PipelineValue> fields(PipelineErrors mistakes) {
    Map<String, PipelineValue> fields = new LinkedHashMap<>();
    if (!(node instanceof YamlNode.Mapping mapping)) {
      mistakes.add(this, "expected keys and values, found " + found());
      return fields;
    }
    for (YamlNode.Entry entry : mapping.entries()) {
      PipelineValue value = new PipelineValue(entry.value(), entry.line(), base, vars);
      PipelineValue first = fields.putIfAbsent(entry.key(), value);
      if (first != null) {
        mistakes.add(value, "'" + entry.key() + "' was already given on line " + first.line);
      }
    }
    return fields;
  }

  private String found() {
    return switch (node) {
      case YamlNode.Mapping _ -> "keys and values";
      case YamlNode.Sequence _ -> "a list";
      case YamlNode.Scalar scalar ->
          scalar.text().isEmpty() ? "nothing" : "'" + scalar.text() + "'";
    };
  }
}
