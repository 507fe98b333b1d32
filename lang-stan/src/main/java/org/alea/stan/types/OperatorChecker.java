package org.alea.stan.types;

import static org.alea.stan.ast.BaseType.INT;
import static org.alea.stan.ast.BaseType.MATRIX;

import java.util.List;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Types the operators as calls of the built-in functions that they stand for. */
final class OperatorChecker {
  private final Environment environment;

  OperatorChecker(Environment environment) {
    this.environment = environment;
  }

  Typed unary(Expression.Unary unary, Typed operand) {
    Operator operator = unary.operator();
    UnsizedType type = result(operator.function(), List.of(operand.type()));
    if (type == null) {
      throw new StanException(
          unary.position(),
          "the operator " + operator.symbol() + " does not take " + operand.type());
    }
    return new Typed(type, operand.data());
  }

  Typed binary(Expression.Binary binary, Typed left, Typed right) {
    Operator operator = binary.operator();
    UnsizedType type = result(operator, left.type(), right.type());
    if (type == null) {
      throw mismatch(binary.position(), operator, operator.symbol(), left.type(), right.type());
    }
    if (operator == Operator.DIVIDE && type == INT) {
      environment.findings.warn(
          binary.position(),
          "/ on two ints drops the remainder; write %/% if that is meant, or make one side real");
    }
    if (operator == Operator.POWER && left.type() == MATRIX) {
      environment.findings.warn(
          binary.position(),
          "^ raises each element of a matrix; write .^ if that is meant, or call matrix_power");
    }
    if (isOrdering(operator)
        && binary.left() instanceof Expression.Binary inner
        && isOrdering(inner.operator())) {
      environment.findings.warn(
          binary.position(),
          "this compares the 0 or 1 that the comparison before it gives; for a range, write"
              + " a < x && x < b");
    }
    return Typed.from(type, List.of(left, right));
  }

  private static boolean isOrdering(Operator operator) {
    return switch (operator) {
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> true;
      default -> false;
    };
  }

  /** Checks {@code left op= right}. */
  void compound(Position position, Operator operator, UnsizedType left, UnsizedType right) {
    UnsizedType type = result(operator.function(), List.of(left, right));
    boolean elementwise =
        operator == Operator.ELEMENT_MULTIPLY || operator == Operator.ELEMENT_DIVIDE;
    if (!left.equals(type) || (elementwise && Typed.isScalar(left))) {
      throw mismatch(position, operator, operator.symbol() + "=", left, right);
    }
  }

  private @Nullable UnsizedType result(Operator operator, UnsizedType left, UnsizedType right) {
    if (operator == Operator.INTEGER_DIVIDE && (left != INT || right != INT)) {
      return null;
    }
    boolean solves = operator == Operator.DIVIDE && right == MATRIX && !Typed.isScalar(left);
    return result(solves ? "mdivide_right" : operator.function(), List.of(left, right));
  }

  private @Nullable UnsizedType result(String function, List<UnsizedType> operands) {
    Builtins.Match match = environment.builtins.resolve(function, operands);
    return match == null ? null : match.result();
  }

  private static StanException mismatch(
      Position position, Operator operator, String symbol, UnsizedType left, UnsizedType right) {
    String hint = "";
    if (left.dimensions() > 0 || right.dimensions() > 0) {
      hint = "; arrays have no arithmetic, so use a loop, to_vector or to_matrix";
    } else if ((operator == Operator.MULTIPLY || operator == Operator.DIVIDE)
        && left.equals(right)) {
      hint = "; the elementwise operator is ." + symbol;
    }
    return new StanException(
        position, "the operator " + symbol + " does not take " + left + " and " + right + hint);
  }
}
