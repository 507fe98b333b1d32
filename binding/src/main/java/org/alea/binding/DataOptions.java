package org.alea.binding;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.formats.Json;
import org.alea.formats.JsonDataReader;

/** The options that give data, and say which columns are whose. */
public final class DataOptions {
  /** Values, written as in JSON. */
  public static final Option<String> SET =
      Option.text("set", "", "A value for the data, such as K=3 or alpha=[1,2]; repeatable");

  /** Columns for variables. */
  public static final Option<String> BIND =
      Option.text("bind", "", "A variable's columns, such as y=weight or X=age,income; repeatable");

  /** Both. Where one is given several times, its values are joined with commas. */
  public static final List<Option<?>> ALL = List.of(SET, BIND);

  private DataOptions() {}

  /** The columns that {@link #BIND} names for each variable. */
  public static Map<String, List<String>> columns(Options options) {
    Map<String, List<String>> columns = new LinkedHashMap<>();
    ColumnBinding.parse(options.get(BIND))
        .forEach((name, bound) -> columns.put(name, bound.columns()));
    return columns;
  }

  /** The values of {@link #SET}. */
  static Data values(Options options) {
    Map<String, DataValue> values = new LinkedHashMap<>();
    OptionAssignments.parse(SET.name(), options.get(SET), "K=3")
        .forEach((name, items) -> values.put(name, value(name, String.join(",", items))));
    return values.isEmpty() ? Data.empty() : Data.of("--set", values);
  }

  private static DataValue value(String name, String text) {
    String refusal =
        "option 'set': '%s': expected a number such as 2.5, or a list such as [1,2], found '%s'"
            .formatted(name, text);
    // JSON wants a digit before the point, which people leave out.
    String json = "{%s: %s}".formatted(Json.line(name), text.replaceAll("(?<!\\d)\\.", "0."));
    try {
      byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
      return JsonDataReader.read("--set", new ByteArrayInputStream(bytes)).require(name);
    } catch (InputException e) {
      throw new InputException(refusal, e);
    }
  }
}
