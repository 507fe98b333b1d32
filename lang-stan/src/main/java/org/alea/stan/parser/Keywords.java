package org.alea.stan.parser;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint.Structure;

/** The words that cannot be names. */
final class Keywords {
  static final Map<String, BaseType> PRIMITIVES = byKeyword(BaseType.values());
  static final Map<String, Structure> STRUCTURES = byKeyword(Structure.values());
  static final Set<String> COMPLEX =
      Set.of("complex", "complex_vector", "complex_row_vector", "complex_matrix");

  private static final Set<String> OTHERS =
      Set.of(
          """
          functions data transformed parameters model generated quantities \
          return if else while for in break continue void profile \
          print reject fatal_error target jacobian lower upper offset multiplier \
          repeat until then true false typedef struct var export extern static auto\
          """
              .split(" ", -1));

  private Keywords() {}

  static boolean startsType(String word) {
    return PRIMITIVES.containsKey(word)
        || STRUCTURES.containsKey(word)
        || COMPLEX.contains(word)
        || word.equals("array")
        || word.equals("tuple");
  }

  static boolean isReserved(String word) {
    return OTHERS.contains(word) || startsType(word);
  }

  private static <E extends Enum<E>> Map<String, E> byKeyword(E[] constants) {
    Map<String, E> table = new HashMap<>();
    for (E constant : constants) {
      table.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return Map.copyOf(table);
  }
}
