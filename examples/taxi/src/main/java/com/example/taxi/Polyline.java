package com.example.taxi;

import java.util.Arrays;
import org.alea.api.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/** The points of one trip at a time. */
final class Polyline {
  private static final String EXPECTED = "expected a JSON list of [longitude, latitude]";
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER).build();

  private double[] numbers = new double[256];
  private int size;

  /** Replaces the points. */
  void parse(String text) {
    size = 0;
    if (text.isBlank()) {
      return;
    }
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
      require(json.nextToken() == JsonToken.START_ARRAY);
      while (json.nextToken() == JsonToken.START_ARRAY) {
        add(json, 180);
        add(json, 90);
        require(json.nextToken() == JsonToken.END_ARRAY);
      }
      require(json.currentToken() == JsonToken.END_ARRAY && json.nextToken() == null);
    } catch (JacksonException e) {
      throw new InputException(EXPECTED + ", but it breaks off after " + points() + " points", e);
    }
  }

  private void add(JsonParser json, int mostDegrees) {
    JsonToken token = json.nextToken();
    require(token != null && token.isNumeric());
    double degrees = json.getDoubleValue();
    if (Math.abs(degrees) > mostDegrees) {
      throw new InputException(EXPECTED + " in degrees, found " + degrees);
    }
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * size);
    }
    numbers[size++] = degrees;
  }

  private void require(boolean holds) {
    if (!holds) {
      throw new InputException(EXPECTED + ", found something else after " + points() + " points");
    }
  }

  int points() {
    return size / 2;
  }

  /** Interpolates at least two points at equal times, as pairs of longitude and latitude. */
  void resample(double[] pairs) {
    int wanted = pairs.length / 2;
    for (int point = 0; point < wanted; point++) {
      double time = point * (points() - 1.0) / (wanted - 1);
      int before = Math.min((int) time, points() - 2);
      for (int axis = 0; axis < 2; axis++) {
        double from = numbers[2 * before + axis];
        pairs[2 * point + axis] = from + (time - before) * (numbers[2 * before + 2 + axis] - from);
      }
    }
  }
}
