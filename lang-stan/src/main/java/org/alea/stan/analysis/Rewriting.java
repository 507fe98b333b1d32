package org.alea.stan.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/** Builds copies of the syntax tree with some parts replaced. */
public final class Rewriting {
  private Rewriting() {}

  /** A new node like this one, over mapped operands. */
  public static Expression operands(Expression node, UnaryOperator<Expression> f) {
    Position at = node.position();
    return switch (node) {
      case Expression.IntLiteral _,
          Expression.RealLiteral _,
          Expression.Variable _,
          Expression.Target _ ->
          node;
      case Expression.Unary it -> new Expression.Unary(at, it.operator(), f.apply(it.operand()));
      case Expression.Binary it ->
          new Expression.Binary(at, it.operator(), f.apply(it.left()), f.apply(it.right()));
      case Expression.Conditional it ->
          new Expression.Conditional(
              at, f.apply(it.condition()), f.apply(it.whenTrue()), f.apply(it.whenFalse()));
      case Expression.Call it ->
          new Expression.Call(at, it.name(), map(it.arguments(), f), it.conditioned());
      case Expression.Indexed it ->
          new Expression.Indexed(
              at, f.apply(it.container()), map(it.indices(), index -> index(index, f)));
      case Expression.Projection it ->
          new Expression.Projection(at, f.apply(it.tuple()), it.slot());
      case Expression.ArrayLiteral it -> new Expression.ArrayLiteral(at, map(it.elements(), f));
      case Expression.RowLiteral it -> new Expression.RowLiteral(at, map(it.elements(), f));
      case Expression.TupleLiteral it -> new Expression.TupleLiteral(at, map(it.slots(), f));
    };
  }

  /** The expression with its variables renamed. */
  public static Expression renamed(Expression node, UnaryOperator<String> name) {
    return node instanceof Expression.Variable variable
        ? new Expression.Variable(node.position(), name.apply(variable.name()))
        : operands(node, operand -> renamed(operand, name));
  }

  private static Index index(Index index, UnaryOperator<Expression> f) {
    return switch (index) {
      case Index.Single it -> new Index.Single(f.apply(it.value()));
      case Index.Range it -> new Index.Range(optional(it.from(), f), optional(it.to(), f));
    };
  }

  /** The statement with its own expressions, and the statements directly inside it, mapped. */
  public static Statement parts(
      Statement statement, UnaryOperator<Expression> f, UnaryOperator<Statement> inner) {
    Position at = statement.position();
    return switch (statement) {
      case Statement.Declaration it ->
          new Statement.Declaration(at, type(it.type(), f), it.name(), optional(it.initial(), f));
      case Statement.Assignment it ->
          new Statement.Assignment(at, f.apply(it.target()), it.operator(), f.apply(it.value()));
      case Statement.Call it -> new Statement.Call(at, (Expression.Call) f.apply(it.call()));
      case Statement.Tilde it ->
          new Statement.Tilde(
              at,
              f.apply(it.outcome()),
              it.distribution(),
              map(it.arguments(), f),
              optional(it.lower(), f),
              optional(it.upper(), f));
      case Statement.TargetIncrement it -> new Statement.TargetIncrement(at, f.apply(it.value()));
      case Statement.JacobianIncrement it ->
          new Statement.JacobianIncrement(at, f.apply(it.value()));
      case Statement.If it ->
          new Statement.If(
              at, f.apply(it.condition()), inner.apply(it.then()), optional(it.otherwise(), inner));
      case Statement.While it ->
          new Statement.While(at, f.apply(it.condition()), inner.apply(it.body()));
      case Statement.For it ->
          new Statement.For(
              at, it.variable(), f.apply(it.from()), f.apply(it.to()), inner.apply(it.body()));
      case Statement.ForEach it ->
          new Statement.ForEach(at, it.variable(), f.apply(it.container()), inner.apply(it.body()));
      case Statement.Return it -> new Statement.Return(at, optional(it.value(), f));
      case Statement.Print it -> new Statement.Print(at, printed(it.parts(), f));
      case Statement.Reject it -> new Statement.Reject(at, printed(it.parts(), f));
      case Statement.FatalError it -> new Statement.FatalError(at, printed(it.parts(), f));
      case Statement.Block it -> new Statement.Block(at, map(it.statements(), inner));
      case Statement.Profile it ->
          new Statement.Profile(at, it.name(), (Statement.Block) inner.apply(it.body()));
      case Statement.Break _, Statement.Continue _ -> statement;
    };
  }

  /** A statement that does nothing, in the place of another. */
  public static Statement.Block nothing(Statement replaced) {
    return new Statement.Block(replaced.position(), List.of());
  }

  private static SizedType type(SizedType type, UnaryOperator<Expression> f) {
    return switch (type) {
      case SizedType.Basic it ->
          new SizedType.Basic(it.primitive(), map(it.sizes(), f), constraint(it.constraint(), f));
      case SizedType.Array it -> new SizedType.Array(map(it.sizes(), f), type(it.element(), f));
      case SizedType.Tuple it -> new SizedType.Tuple(map(it.slots(), slot -> type(slot, f)));
    };
  }

  private static Constraint constraint(Constraint constraint, UnaryOperator<Expression> f) {
    return switch (constraint) {
      case Constraint.Bounds it ->
          new Constraint.Bounds(optional(it.lower(), f), optional(it.upper(), f));
      case Constraint.Affine it ->
          new Constraint.Affine(optional(it.offset(), f), optional(it.multiplier(), f));
      default -> constraint;
    };
  }

  private static List<Printable> printed(List<Printable> parts, UnaryOperator<Expression> f) {
    return map(
        parts,
        part ->
            part instanceof Printable.Value it
                ? new Printable.Value(f.apply(it.expression()))
                : part);
  }

  private static <T> List<T> map(List<T> items, UnaryOperator<T> f) {
    List<T> mapped = new ArrayList<>();
    items.forEach(item -> mapped.add(f.apply(item)));
    return mapped;
  }

  private static <T> @Nullable T optional(@Nullable T item, UnaryOperator<T> f) {
    return item == null ? null : f.apply(item);
  }
}
