package org.alea.formats;

import java.io.InputStream;
import java.util.function.Function;
import org.alea.api.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses one JSON document, and puts the parser's complaints in the user's terms. */
final class JsonInput {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private static final int LONGEST_QUOTE = 40;

  private JsonInput() {}

  /** Applies a reader to a parser that stands on the document's first token. */
  static <T> T parse(String source, InputStream bytes, Function<JsonParser, T> reader) {
    try (JsonParser parser =
        FACTORY.createParser(ObjectReadContext.empty(), new BareInfinities(bytes))) {
      return parse(source, parser, reader);
    } catch (JacksonException e) {
      throw new InputException(source + ": " + cause(e), e);
    }
  }

  private static <T> T parse(String source, JsonParser parser, Function<JsonParser, T> reader) {
    try {
      if (parser.nextToken() == null) {
        throw new InputException(source + ": expected JSON, found nothing");
      }
      T result = reader.apply(parser);
      if (parser.nextToken() != null) {
        throw error(source, parser, "expected the end of the text, found " + found(parser));
      }
      return result;
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      throw new InputException(
          "%s, line %d, column %d%s: not valid JSON: %s"
              .formatted(source, at.getLineNr(), at.getColumnNr(), variable(parser), cause(e)),
          e);
    }
  }

  /** An error at the current token. */
  static InputException error(String source, JsonParser parser, String message) {
    return new InputException(source + ", line " + line(parser) + ": " + message);
  }

  static int line(JsonParser parser) {
    return parser.currentTokenLocation().getLineNr();
  }

  /** The current token, as a message names it. */
  static String found(JsonParser parser) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_ARRAY) {
      return "a list";
    }
    if (token == JsonToken.START_OBJECT) {
      return "an object";
    }
    String text = parser.getString();
    if (text.length() > LONGEST_QUOTE) {
      text = text.substring(0, LONGEST_QUOTE) + "...";
    }
    return token == JsonToken.VALUE_STRING ? "the text \"" + text + "\"" : text;
  }

  private static String variable(JsonParser parser) {
    TokenStreamContext context = parser.streamReadContext();
    while (context.getNestingDepth() > 1) {
      context = context.getParent();
    }
    return context.hasCurrentName() ? ", in or after '" + context.currentName() + "'" : "";
  }

  private static String cause(JacksonException e) {
    String message = e.getOriginalMessage();
    if (e instanceof UnexpectedEndOfInputException || message.contains("end-of-input")) {
      return "the text stops before the document is complete";
    }
    if (e instanceof StreamConstraintsException) {
      return message.replaceAll(", from `[^`]*`", "");
    }
    // The library's advice is for the programmer who calls it.
    return message.replaceAll("(?s)(: enable `| \\(not recognized| \\(for \\w+ starting).*", "");
  }
}
