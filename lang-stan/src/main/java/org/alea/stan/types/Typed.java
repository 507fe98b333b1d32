package org.alea.stan.types;

import java.util.List;
import java.util.stream.Collectors;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.UnsizedType;

/**
 * What is known of a value, or asked of an argument.
 *
 * @param data whether it is free of parameters, as integers always are
 */
record Typed(UnsizedType type, boolean data) {
  Typed {
    data = data || isDiscrete(type);
  }

  /** A value computed from {@code inputs}. */
  static Typed from(UnsizedType type, List<Typed> inputs) {
    return new Typed(type, inputs.stream().allMatch(Typed::data));
  }

  static List<UnsizedType> types(List<Typed> values) {
    return values.stream().map(Typed::type).toList();
  }

  /** Types as an argument list, in parentheses. */
  static String describe(List<UnsizedType> types) {
    return types.stream().map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
  }

  static boolean isDiscrete(UnsizedType type) {
    return type.base() instanceof UnsizedType.Tuple tuple
        ? tuple.slots().stream().allMatch(Typed::isDiscrete)
        : type.base() == BaseType.INT;
  }

  static boolean isScalar(UnsizedType type) {
    return type == BaseType.INT || type == BaseType.REAL;
  }
}
