package org.alea.stan.ast;

import java.util.List;
import java.util.stream.Stream;

/** An expression. Parentheses leave no node. */
public sealed interface Expression {

  /** Where it starts; for an operator, an index or a slot, where that sign stands. */
  Position position();

  /** The expressions directly inside this one, from left to right. */
  default List<Expression> children() {
    return switch (this) {
      case IntLiteral _, RealLiteral _, Variable _, Target _ -> List.of();
      case Unary unary -> List.of(unary.operand());
      case Binary binary -> List.of(binary.left(), binary.right());
      case Conditional choice -> List.of(choice.condition(), choice.whenTrue(), choice.whenFalse());
      case Call call -> call.arguments();
      case Indexed indexed ->
          Stream.concat(
                  Stream.of(indexed.container()),
                  indexed.indices().stream().flatMap(Index::expressions))
              .toList();
      case Projection projection -> List.of(projection.tuple());
      case ArrayLiteral array -> array.elements();
      case RowLiteral row -> row.elements();
      case TupleLiteral tuple -> tuple.slots();
    };
  }

  /** An integer literal. */
  record IntLiteral(Position position, int value) implements Expression {}

  /** A real literal. */
  record RealLiteral(Position position, double value) implements Expression {}

  /** A variable, or a function's name as the argument of a higher-order function. */
  record Variable(Position position, String name) implements Expression {}

  /** A prefix operator, or the transpose. */
  record Unary(Position position, Operator operator, Expression operand) implements Expression {}

  /** An infix operator. {@code &&} and {@code ||} evaluate their right side only if needed. */
  record Binary(Position position, Operator operator, Expression left, Expression right)
      implements Expression {}

  /**
   * {@code condition ? whenTrue : whenFalse}. One branch may need promotion to the other's type.
   */
  record Conditional(
      Position position, Expression condition, Expression whenTrue, Expression whenFalse)
      implements Expression {}

  /** A call; {@code conditioned} if a vertical bar follows the first argument. */
  record Call(Position position, String name, List<Expression> arguments, boolean conditioned)
      implements Expression {}

  /** {@code target()}. */
  record Target(Position position) implements Expression {}

  /** {@code container[indices]}. */
  record Indexed(Position position, Expression container, List<Index> indices)
      implements Expression {}

  /** {@code tuple.slot}, with slots counted from 1. */
  record Projection(Position position, Expression tuple, int slot) implements Expression {}

  /** An array written in braces, never empty. Elements may need promotion to a common type. */
  record ArrayLiteral(Position position, List<Expression> elements) implements Expression {}

  /** {@code [a, b]}: a row vector of scalars (perhaps none), or a matrix of row vectors. */
  record RowLiteral(Position position, List<Expression> elements) implements Expression {}

  /** {@code (a, b)}. */
  record TupleLiteral(Position position, List<Expression> slots) implements Expression {}
}
