package org.alea.stan.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement or a declaration. */
public sealed interface Statement {

  /** Where it starts; for a declaration, where the variable's name stands. */
  Position position();

  /** One variable. {@code real a, b;} becomes two declarations that share their type. */
  record Declaration(Position position, SizedType type, String name, @Nullable Expression initial)
      implements Statement {}

  /**
   * An assignment.
   *
   * @param target a variable under any indices and projections, or a tuple literal of targets
   * @param operator that of a compound assignment such as {@code +=}, or null
   */
  record Assignment(
      Position position, Expression target, @Nullable Operator operator, Expression value)
      implements Statement {}

  /** A call of a void function. */
  record Call(Position position, Expression.Call call) implements Statement {}

  /**
   * {@code outcome ~ distribution(arguments) T[lower, upper]}. The distribution's name has no
   * suffix. Without truncation, both bounds are null.
   */
  record Tilde(
      Position position,
      Expression outcome,
      String distribution,
      List<Expression> arguments,
      @Nullable Expression lower,
      @Nullable Expression upper)
      implements Statement {}

  /** {@code target += value}, which adds the sum of a container. */
  record TargetIncrement(Position position, Expression value) implements Statement {}

  /** {@code jacobian += value}, which adds the sum of a container. */
  record JacobianIncrement(Position position, Expression value) implements Statement {}

  /** {@code if}, with or without {@code else}. */
  record If(Position position, Expression condition, Statement then, @Nullable Statement otherwise)
      implements Statement {}

  /** {@code while}. */
  record While(Position position, Expression condition, Statement body) implements Statement {}

  /** {@code for (variable in from:to)}. */
  record For(Position position, String variable, Expression from, Expression to, Statement body)
      implements Statement {}

  /** {@code for (variable in container)}. A matrix is walked row by row, as Stan does it. */
  record ForEach(Position position, String variable, Expression container, Statement body)
      implements Statement {}

  /** {@code break}. */
  record Break(Position position) implements Statement {}

  /** {@code continue}. */
  record Continue(Position position) implements Statement {}

  /** {@code return}, with or without a value. */
  record Return(Position position, @Nullable Expression value) implements Statement {}

  /** {@code print}. */
  record Print(Position position, List<Printable> parts) implements Statement {}

  /** {@code reject}. */
  record Reject(Position position, List<Printable> parts) implements Statement {}

  /** {@code fatal_error}. */
  record FatalError(Position position, List<Printable> parts) implements Statement {}

  /** Statements in braces, with a scope of their own. A lone semicolon is an empty block. */
  record Block(Position position, List<Statement> statements) implements Statement {}

  /** A block under {@code profile("name")}. */
  record Profile(Position position, String name, Block body) implements Statement {}
}
