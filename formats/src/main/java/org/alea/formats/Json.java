package org.alea.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * Small JSON documents as maps, lists, strings, numbers, booleans and null. Numbers that are not
 * finite are the bare words NaN, Infinity and -Infinity.
 *
 * <p>Writing also takes {@code double[]} and {@code int[]}, and gives anything else as its text.
 * Reading gives ordered maps, and each number as a {@code Long} if it is one, else a {@code
 * Double}.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS).build();

  private Json() {}

  /** The value on one line, without a line break at the end. */
  public static String line(@Nullable Object value) {
    return text(value, ObjectWriteContext.empty());
  }

  /** The value with one member a line, without a line break at the end. */
  public static String indented(@Nullable Object value) {
    return text(value, new Indented());
  }

  /** Replaces a file with the indented value, so that a reader never finds half of it. */
  public static void write(Path file, Object value) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    Files.writeString(partial, indented(value) + "\n");
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Reads a file that holds one object. */
  public static Map<String, @Nullable Object> readObject(Path file) throws IOException {
    String source = file.toString();
    return JsonInput.parse(source, Files.newInputStream(file), parser -> object(source, parser));
  }

  /** Reads a text that holds one object, which messages call {@code source}. */
  public static Map<String, @Nullable Object> readObject(String source, String text) {
    var bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    return JsonInput.parse(source, bytes, parser -> object(source, parser));
  }

  private static Map<String, @Nullable Object> object(String source, JsonParser parser) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw JsonInput.error(source, parser, "expected an object, found " + JsonInput.found(parser));
    }
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      if (members.containsKey(name)) {
        throw JsonInput.error(source, parser, "'" + name + "' is given a second time");
      }
      parser.nextToken();
      members.put(name, value(source, parser));
    }
    return members;
  }

  private static List<@Nullable Object> list(String source, JsonParser parser) {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(source, parser));
    }
    return items;
  }

  private static @Nullable Object value(String source, JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(source, parser);
      case START_ARRAY -> list(source, parser);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getString();
    };
  }

  private static Number number(JsonParser parser) {
    JsonParser.NumberType type = parser.getNumberType();
    if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
      return parser.getLongValue();
    }
    return parser.getDoubleValue();
  }

  private static String text(@Nullable Object value, ObjectWriteContext layout) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(layout, text)) {
      emit(value, out);
    }
    return text.toString();
  }

  @SuppressWarnings("IfChainToSwitch") // Its bootstrap would add to the start-up of every command.
  private static void emit(@Nullable Object value, JsonGenerator out) {
    if (value == null) {
      out.writeNull();
    } else if (value instanceof Map<?, ?> members) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        out.writeName(String.valueOf(member.getKey()));
        emit(member.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        emit(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof double[] reals) {
      out.writeArray(reals, 0, reals.length);
    } else if (value instanceof int[] ints) {
      out.writeArray(ints, 0, ints.length);
    } else if (value instanceof Number number) {
      out.writeNumber(number.toString());
    } else if (value instanceof Boolean truth) {
      out.writeBoolean(truth);
    } else {
      out.writeString(value.toString());
    }
  }

  private static final class Indented extends ObjectWriteContext.Base {
    @Override
    public PrettyPrinter getPrettyPrinter() {
      return new DefaultPrettyPrinter(
          Separators.createDefaultInstance()
              .withObjectNameValueSpacing(Separators.Spacing.AFTER)
              .withObjectEmptySeparator("")
              .withArrayEmptySeparator(""));
    }
  }
}
