package org.alea.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.DataValue;
import org.alea.api.Options;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Stan's JSON data format. A name whose value is not numbers or tuples, such as a note in text, is
 * an error only for a model that uses it.
 */
public final class JsonDataReader implements DataReader {
  /** Made by the service loader. */
  public JsonDataReader() {}

  @Override
  public String name() {
    return "json";
  }

  @Override
  public String description() {
    return "Stan's JSON data format";
  }

  @Override
  public List<String> extensions() {
    return List.of("json");
  }

  @Override
  public Data read(Path file, Options options) throws IOException {
    return read(file.toString(), Files.newInputStream(file));
  }

  /** Reads and closes a stream, which messages call {@code source}. */
  public static Data read(String source, InputStream bytes) {
    return JsonInput.parse(source, bytes, parser -> Data.of(source, variables(source, parser)));
  }

  /** Reads a list of points, each a list of numbers; their lengths may differ. */
  public static List<double[]> readPoints(Path file) throws IOException {
    String source = file.toString();
    return JsonInput.parse(source, Files.newInputStream(file), parser -> points(source, parser));
  }

  private static Map<String, DataValue> variables(String source, JsonParser parser) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw JsonInput.error(
          source,
          parser,
          "expected an object such as {\"N\": 2, \"y\": [0, 1]}, found " + JsonInput.found(parser));
    }
    Map<String, DataValue> values = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      int line = JsonInput.line(parser);
      parser.nextToken();
      if (values.put(name, JsonVariable.read(parser)) != null) {
        values.put(name, DataValue.unusable("it is given a second time on line " + line));
      }
    }
    return values;
  }

  private static List<double[]> points(String source, JsonParser parser) {
    String expected = "expected a list of points such as [[0.1, -2], [0.3, 1.5]]";
    if (parser.currentToken() != JsonToken.START_ARRAY) {
      throw JsonInput.error(source, parser, expected + ", found " + JsonInput.found(parser));
    }
    List<double[]> points = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      DataValue point = JsonVariable.read(parser);
      Optional<String> problem = point.problem();
      if (problem.isPresent() || point.dims().length != 1 || !point.slots().isEmpty()) {
        String cause = problem.orElse("not a list of numbers; " + expected);
        throw JsonInput.error(source, parser, "point " + (points.size() + 1) + ": " + cause);
      }
      points.add(point.reals());
    }
    return points;
  }
}
