package org.alea.stan.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Constraint.Structure;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Limits;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.UnsizedType;

/** Parses the types of declarations and of function signatures. */
final class TypeParser {
  private static final String ONLY_AT_TOP_LEVEL =
      "only variables at the top level of a block other than the model block have constraints";

  private final Tokens tokens;
  private final ExpressionParser expressions;

  TypeParser(Tokens tokens, ExpressionParser expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
  }

  /** A declaration's type; a local variable's is not {@code constrained}. */
  SizedType sized(boolean constrained) {
    if (!tokens.accept("array")) {
      return element(constrained);
    }
    tokens.expect("[", "and the sizes after \"array\"");
    if (tokens.at("]") || tokens.at(",")) {
      throw tokens.expected("the array's size");
    }
    List<Expression> sizes = expressions.list("]");
    limitDimensions(sizes.size());
    return new SizedType.Array(sizes, element(constrained));
  }

  /** The type of a function's parameter or result. */
  UnsizedType unsized() {
    int dimensions = 0;
    if (tokens.accept("array")) {
      tokens.expect("[", "after \"array\"");
      do {
        dimensions++;
      } while (tokens.accept(","));
      limitDimensions(dimensions);
      tokens.expect("]", "as the types in a function's signature have no sizes");
    }
    if (tokens.accept("tuple")) {
      return new UnsizedType.Tuple(slots(this::unsized)).inArray(dimensions);
    }
    BaseType primitive = primitive(false);
    if (tokens.at("[")) {
      throw tokens.error(
          tokens.peek(1).is("]") || tokens.peek(1).is(",")
              ? "brackets after the type were removed in Stan 2.33; write array[] " + primitive
              : "the types in a function's signature have no sizes");
    }
    return primitive.inArray(dimensions);
  }

  private void limitDimensions(int dimensions) {
    if (dimensions > Limits.DIMENSIONS) {
      throw tokens.error(
          "an array has more than the limit of " + Limits.DIMENSIONS + " dimensions");
    }
  }

  private SizedType element(boolean constrained) {
    if (tokens.accept("tuple")) {
      return new SizedType.Tuple(slots(() -> sized(constrained)));
    }
    Structure structure = Keywords.STRUCTURES.get(tokens.peek().text());
    if (structure != null && constrained) {
      return structured(tokens.next().text(), structure);
    }
    BaseType primitive = primitive(constrained);
    Constraint constraint = tokens.accept("<") ? constraint(primitive) : new Constraint.None();
    List<Expression> sizes =
        switch (primitive) {
          case INT, REAL -> List.of();
          case VECTOR, ROW_VECTOR -> sizes(primitive.toString(), 1, 1);
          case MATRIX -> sizes(primitive.toString(), 2, 2);
        };
    if (sizes.isEmpty() && tokens.at("[")) {
      throw tokens.error("\"" + primitive + "\" has no size; an array is array[N] " + primitive);
    }
    return new SizedType.Basic(primitive, sizes, constraint);
  }

  private BaseType primitive(boolean constrained) {
    String word = tokens.peek().text();
    BaseType primitive = Keywords.PRIMITIVES.get(word);
    if (primitive == null) {
      if (Keywords.COMPLEX.contains(word)) {
        throw tokens.error("the type " + word + " is valid Stan, but not supported");
      }
      if (Keywords.STRUCTURES.containsKey(word)) {
        throw tokens.error(word + " is a constrained type, but " + ONLY_AT_TOP_LEVEL);
      }
      throw tokens.expected(
          word.equals("array")
              ? "the elements' type, as all dimensions go in one pair of brackets"
              : "a type such as int, real, vector, matrix or array");
    }
    tokens.next();
    if (!constrained && tokens.at("<")) {
      throw tokens.error(ONLY_AT_TOP_LEVEL);
    }
    return primitive;
  }

  private <T> List<T> slots(Supplier<T> slot) {
    tokens.enter();
    tokens.expect("(", "after \"tuple\"");
    List<T> slots = new ArrayList<>();
    slots.add(slot.get());
    tokens.expect(",", "after a tuple's first type");
    if (!tokens.at(")")) {
      do {
        slots.add(slot.get());
      } while (tokens.accept(","));
    }
    tokens.expect(")", "to close the tuple's types");
    tokens.leave();
    return List.copyOf(slots);
  }

  private SizedType structured(String keyword, Structure structure) {
    return switch (structure) {
      case ORDERED, POSITIVE_ORDERED, SIMPLEX, UNIT_VECTOR, SUM_TO_ZERO_VECTOR ->
          new SizedType.Basic(BaseType.VECTOR, sizes(keyword, 1, 1), structure);
      case CHOLESKY_FACTOR_CORR, CORR_MATRIX, COV_MATRIX -> matrix(sizes(keyword, 1, 1), structure);
      case CHOLESKY_FACTOR_COV -> matrix(sizes(keyword, 1, 2), structure);
      case SUM_TO_ZERO_MATRIX, COLUMN_STOCHASTIC_MATRIX, ROW_STOCHASTIC_MATRIX ->
          matrix(sizes(keyword, 2, 2), structure);
    };
  }

  private static SizedType matrix(List<Expression> sizes, Structure structure) {
    return new SizedType.Basic(
        BaseType.MATRIX, List.of(sizes.getFirst(), sizes.getLast()), structure);
  }

  private List<Expression> sizes(String keyword, int fewest, int most) {
    tokens.expect("[", "and the size of the " + keyword);
    List<Expression> sizes = new ArrayList<>();
    sizes.add(expressions.expression());
    if (fewest == 2 || (most == 2 && tokens.at(","))) {
      tokens.expect(",", "and the number of columns of the " + keyword);
      sizes.add(expressions.expression());
    }
    tokens.expect("]", "after the size of the " + keyword);
    return List.copyOf(sizes);
  }

  private Constraint constraint(BaseType primitive) {
    boolean bounds = tokens.at("lower") || tokens.at("upper");
    boolean affine = tokens.at("offset") || tokens.at("multiplier");
    if (!bounds && (!affine || primitive == BaseType.INT)) {
      throw tokens.expected(
          primitive == BaseType.INT
              ? "\"lower\" or \"upper\""
              : "\"lower\", \"upper\", \"offset\" or \"multiplier\"");
    }
    List<String> pair = bounds ? List.of("lower", "upper") : List.of("offset", "multiplier");
    boolean inOrder = tokens.at(pair.getFirst());
    List<String> written = inOrder ? pair : pair.reversed();
    Expression given = setting(written.getFirst());
    Expression other = tokens.accept(",") ? setting(written.getLast()) : null;
    tokens.expect(">", "to close the constraint");
    Expression first = inOrder ? given : other;
    Expression second = inOrder ? other : given;
    return bounds ? new Constraint.Bounds(first, second) : new Constraint.Affine(first, second);
  }

  private Expression setting(String keyword) {
    tokens.expect(keyword, "as the constraint's other half");
    tokens.expect("=", "after \"" + keyword + "\"");
    return expressions.arithmetic();
  }
}
