package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A signature in the notation of {@link Signature#of(String)}, read only when it is matched. */
final class WrittenSignature implements Signature {
  private final String text;

  WrittenSignature(String text) {
    this.text = text;
  }

  @Override
  public @Nullable Match match(List<Type> arguments) {
    int open = text.startsWith("tuple(") ? text.indexOf(")(") + 1 : text.indexOf('(');
    List<String> patterns = split(text.substring(open + 1, text.length() - 1), ',');
    if (patterns.size() != arguments.size()) {
      return null;
    }
    Type variable = bindVariable(patterns, arguments);
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < patterns.size(); i++) {
      Type parameter = fit(patterns.get(i), arguments.get(i), variable);
      if (parameter == null) {
        return null;
      }
      parameters.add(parameter);
    }
    String result = text.substring(0, open);
    Type type =
        result.startsWith("$")
            ? parameters.get(Integer.parseInt(result.substring(1)) - 1)
            : parse(result, variable);
    return new Match(type, parameters);
  }

  /** The widest type that the arguments give T. */
  private static Type bindVariable(List<String> patterns, List<Type> arguments) {
    Type bound = null;
    for (int i = 0; i < patterns.size(); i++) {
      int rank = arguments.get(i).arrayRank() - arrayRank(patterns.get(i));
      if (patterns.get(i).endsWith("T") && rank >= 0) {
        Type given = arguments.get(i).withArrayRank(rank);
        bound = bound == null || bound.promotionsTo(given) > 0 ? given : bound;
      }
    }
    return bound == null ? Type.REAL : bound;
  }

  private static @Nullable Type fit(String pattern, Type argument, Type variable) {
    String alternatives =
        pattern
            .replace("reals", "real|vector|row_vector|array[] real")
            .replace("ints", "int|array[] int")
            .replace("vectors", "vector|row_vector|array[] vector|array[] row_vector");
    Type promoted = null;
    for (String alternative : split(alternatives, '|')) {
      Type wanted = parse(alternative, variable);
      int promotions = argument.promotionsTo(wanted);
      if (promotions == 0) {
        return wanted;
      }
      promoted = promotions > 0 ? wanted : promoted;
    }
    return promoted;
  }

  private static int arrayRank(String type) {
    return type.startsWith("array[") ? type.indexOf(']') - "array".length() : 0;
  }

  private static Type parse(String type, Type variable) {
    int rank = arrayRank(type);
    String element = rank == 0 ? type : type.substring(type.indexOf(']') + 1).strip();
    Type base =
        switch (element) {
          case "int" -> Type.INT;
          case "real" -> Type.REAL;
          case "vector" -> Type.VECTOR;
          case "row_vector" -> Type.ROW_VECTOR;
          case "matrix" -> Type.MATRIX;
          case "void" -> Type.Tuple.VOID;
          case "T" -> variable;
          default -> tuple(element, variable);
        };
    return base.withArrayRank(base.arrayRank() + rank);
  }

  private static Type tuple(String type, Type variable) {
    if (!type.startsWith("tuple(")) {
      throw new IllegalArgumentException("no such type in a signature: " + type);
    }
    List<Type> slots = new ArrayList<>();
    for (String slot : split(type.substring("tuple(".length(), type.length() - 1), ',')) {
      slots.add(parse(slot, variable));
    }
    return new Type.Tuple(slots, 0);
  }

  /** Splits at a separator that is outside any brackets. */
  private static List<String> split(String list, char separator) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      if (c == separator && depth == 0) {
        parts.add(list.substring(start, i).strip());
        start = i + 1;
      }
    }
    if (!list.isBlank()) {
      parts.add(list.substring(start).strip());
    }
    return parts;
  }

  @Override
  public String toString() {
    return text;
  }
}
