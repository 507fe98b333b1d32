package org.alea.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;

/**
 * Gathers one variable of a data file: nested lists of one shape, whose leaves are all numbers or
 * all tuples. Each slot of a tuple is gathered by one of these too, once for each tuple.
 */
final class JsonVariable {
  private static final int UNKNOWN = -1;

  private final JsonParser parser;
  private final NumberBuffer numbers = new NumberBuffer();
  private final TreeMap<Integer, JsonVariable> slots = new TreeMap<>();
  private int[] dims = {};
  private Leaf leaf = Leaf.NONE;

  /**
   * How deep the variable lies in the document; unknown for a tuple's slot, which can't be missing.
   */
  private int outside = UNKNOWN;

  private final IntStream.Builder missing = IntStream.builder();
  private String firstMissing = "";
  private int count;

  private enum Leaf {
    NONE,
    NUMBER,
    TUPLE
  }

  /** Valid JSON that is not a Stan value. */
  private static final class Misfit extends Exception {
    private static final long serialVersionUID = 1L;

    Misfit(String message) {
      super(message);
    }
  }

  private JsonVariable(JsonParser parser) {
    this.parser = parser;
  }

  /** Reads the value that starts at the current token, and stops on its last token. */
  static DataValue read(JsonParser parser) {
    int depth = parser.streamReadContext().getNestingDepth();
    int outside = parser.currentToken().isStructStart() ? depth - 1 : depth;
    JsonVariable variable = new JsonVariable(parser);
    variable.outside = outside;
    try {
      variable.gather(0);
      DataValue value = variable.toValue(new int[0]);
      int[] cells = variable.missing.build().toArray();
      return cells.length == 0 ? value : value.withMissing(cells, variable.firstMissing);
    } catch (Misfit misfit) {
      String place = place(parser, outside);
      while (parser.streamReadContext().getNestingDepth() > outside) {
        parser.nextToken();
      }
      return DataValue.unusable(misfit.getMessage() + place);
    }
  }

  private static String place(JsonParser parser, int outside) {
    TokenStreamContext context = parser.streamReadContext();
    if (parser.currentToken().isStructStart()) {
      context = context.getParent();
    }
    StringBuilder path = new StringBuilder();
    for (; context.getNestingDepth() > outside; context = context.getParent()) {
      int index = context.getCurrentIndex() + 1;
      path.insert(0, context.inArray() ? "[" + index + "]" : "." + context.currentName());
    }
    String element = path.isEmpty() ? "" : " at " + path.toString().replace("][", ", ");
    return element + " (line " + JsonInput.line(parser) + ")";
  }

  private void gather(int depth) throws Misfit {
    switch (parser.currentToken()) {
      case START_ARRAY -> gatherList(depth);
      case START_OBJECT -> {
        expectLeaf(Leaf.TUPLE, depth);
        gatherTuple();
      }
      default -> {
        expectLeaf(Leaf.NUMBER, depth);
        gatherNumber();
        count++;
      }
    }
  }

  private void gatherList(int depth) throws Misfit {
    if (depth == dims.length) {
      if (leaf != Leaf.NONE) {
        throw expectedLeaf();
      }
      dims = Arrays.copyOf(dims, depth + 1);
      dims[depth] = UNKNOWN;
    }
    int length = 0;
    for (; parser.nextToken() != JsonToken.END_ARRAY; length++) {
      gather(depth + 1);
    }
    if (dims[depth] != UNKNOWN && dims[depth] != length) {
      throw new Misfit(
          "expected a list of " + dims[depth] + " like those before it, found one of " + length);
    }
    dims[depth] = length;
  }

  private void expectLeaf(Leaf kind, int depth) throws Misfit {
    if (depth < dims.length) {
      throw new Misfit("expected a list like those before it, found " + JsonInput.found(parser));
    }
    if (leaf != Leaf.NONE && leaf != kind) {
      throw expectedLeaf();
    }
    leaf = kind;
  }

  private Misfit expectedLeaf() {
    String expected = leaf == Leaf.TUPLE ? "a tuple" : "a number";
    return new Misfit("expected " + expected + ", found " + JsonInput.found(parser));
  }

  private void gatherNumber() throws Misfit {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NUMBER_INT
        && parser.getNumberType() == JsonParser.NumberType.INT) {
      numbers.add(parser.getIntValue());
    } else if (token.isNumeric()) {
      double value = parser.getDoubleValue();
      if (Double.isInfinite(value) && Character.isDigit(lastCharacter())) {
        throw new Misfit("expected a number below 1.8e308, found " + JsonInput.found(parser));
      }
      numbers.add(value);
    } else {
      numbers.add(quotedNumber());
    }
  }

  private char lastCharacter() {
    String text = parser.getString();
    return text.charAt(text.length() - 1);
  }

  private double quotedNumber() throws Misfit {
    return switch (parser.getString()) {
      case "NaN" -> Double.NaN;
      case "Inf", "Infinity" -> Double.POSITIVE_INFINITY;
      case "-Inf", "-Infinity" -> Double.NEGATIVE_INFINITY;
      case "null", "NA", "" -> {
        String problem = "expected a number, found a missing value: " + JsonInput.found(parser);
        if (outside == UNKNOWN) {
          throw new Misfit(problem);
        }
        firstMissing = firstMissing.isEmpty() ? problem + place(parser, outside) : firstMissing;
        missing.add(count);
        yield Double.NaN;
      }
      default -> throw expectedLeaf();
    };
  }

  private void gatherTuple() throws Misfit {
    boolean first = slots.isEmpty();
    Set<Integer> seen = new HashSet<>();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      if (!key.matches("[1-9][0-9]{0,5}")) {
        throw new Misfit("expected a tuple with keys \"1\", \"2\"..., found \"" + key + "\"");
      }
      int slot = Integer.parseInt(key);
      if (!seen.add(slot)) {
        throw new Misfit("expected each slot of a tuple once, found \"" + key + "\" twice");
      }
      if (!first && !slots.containsKey(slot)) {
        throw new Misfit("expected a tuple like those before it, found a further slot");
      }
      parser.nextToken();
      slots.computeIfAbsent(slot, _ -> new JsonVariable(parser)).gather(0);
    }
    int count = slots.isEmpty() ? 1 : slots.lastKey();
    for (int slot = 1; slot <= count; slot++) {
      if (!seen.contains(slot)) {
        throw new Misfit("expected a tuple with a slot \"" + slot + "\", found none");
      }
    }
  }

  private DataValue toValue(int[] outer) {
    int[] shape = Arrays.copyOf(outer, outer.length + dims.length);
    System.arraycopy(dims, 0, shape, outer.length, dims.length);
    if (leaf != Leaf.TUPLE) {
      return numbers.toValue(shape);
    }
    List<DataValue> values = new ArrayList<>();
    for (JsonVariable slot : slots.values()) {
      values.add(slot.toValue(shape));
    }
    return DataValue.tuple(values, shape);
  }
}
