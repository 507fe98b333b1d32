package org.alea.pipeline;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.formats.Json;
import org.alea.formats.JsonDataReader;

/** Data written in the pipeline itself. It goes through JSON, so that a data file's rules hold. */
final class InlineValues {
  private InlineValues() {}

  static String json(Map<String, PipelineValue> values, PipelineErrors mistakes) {
    Map<String, Object> trees = new LinkedHashMap<>();
    values.forEach(
        (name, setting) ->
            mistakes
                .read(setting, () -> checked(name, setting))
                .ifPresent(tree -> trees.put(name, tree)));
    return Json.line(trees);
  }

  static Data data(String json) {
    if (json.equals("{}")) {
      return Data.empty();
    }
    byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
    return JsonDataReader.read("the pipeline's values", new ByteArrayInputStream(bytes));
  }

  private static Object checked(String name, PipelineValue setting) {
    Object tree = tree(setting);
    Optional<String> problem =
        data(Json.line(Map.of(name, tree))).find(name).flatMap(DataValue::problem);
    if (problem.isPresent()) {
      throw new InputException("'" + name + "': " + problem.get());
    }
    return tree;
  }

  private static Object tree(PipelineValue setting) {
    if (setting.isList()) {
      return setting.items().stream().map(InlineValues::tree).toList();
    }
    try {
      return new BigDecimal(setting.text());
    } catch (NumberFormatException e) {
      return setting.text();
    }
  }
}
