package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/** Follows the dependence of variables through statements. */
final class StatementDependence {
  private final DependenceScope scope;
  private final ExpressionDependence expressions;
  private RowDependence result = RowDependence.SHARED;

  /** Whether the innermost loop is one over the rows. */
  private boolean breakEndsRows;

  /** Whether this body has itself begun a loop over the rows. */
  private boolean returnEndsRows;

  StatementDependence(DependenceScope scope) {
    this.scope = scope;
    expressions = new ExpressionDependence(scope);
  }

  /** Checks the body of the function whose scope this is. */
  RowDependence resultOf(FunctionDefinition function) {
    check(Objects.requireNonNull(function.body()));
    return scope.isInRowLoop() ? RowDependence.ROW : result;
  }

  void check(Statement statement) {
    switch (statement) {
      case Statement.Declaration declaration -> declare(declaration);
      case Statement.Assignment assignment -> assign(assignment);
      case Statement.Tilde tilde -> tilde(tilde);
      case Statement.If branch -> {
        expressions.plain(branch.condition());
        Syntax.children(branch).forEach(this::check);
      }
      case Statement.For loop when expressions.isEveryRow(loop.from(), loop.to()) ->
          overRows(loop, loop.variable(), RowDependence.INDEX, loop.body());
      case Statement.ForEach loop when expressions.of(loop.container()) == RowDependence.COLUMN ->
          overRows(loop, loop.variable(), RowDependence.ROW, loop.body());
      case Statement.For _, Statement.ForEach _, Statement.While _ -> loop(statement);
      case Statement.Break _ when breakEndsRows ->
          throw DependenceScope.refusal(statement.position(), "this skips the later rows");
      case Statement.Return _ when returnEndsRows ->
          throw DependenceScope.refusal(statement.position(), "this skips the later rows");
      case Statement.Return _ ->
          Syntax.expressions(statement)
              .forEach(value -> result = joined(result, expressions.value(value)));
      case Statement.Print _, Statement.Reject _, Statement.FatalError _ -> {}
      case Statement.Block _, Statement.Profile _ -> {
        Set<String> outside = scope.names();
        Syntax.children(statement).forEach(this::check);
        scope.forgetAllBut(outside);
      }
      default -> Syntax.expressions(statement).forEach(expressions::value);
    }
  }

  private static RowDependence joined(RowDependence before, RowDependence added) {
    if (before.isPlain() || before == added) {
      return added;
    }
    return before == RowDependence.COUNT ? RowDependence.SUM : before;
  }

  private void tilde(Statement.Tilde tilde) {
    Stream.of(tilde.lower(), tilde.upper()).filter(Objects::nonNull).forEach(expressions::plain);
    List<Expression> arguments = new ArrayList<>(List.of(tilde.outcome()));
    arguments.addAll(tilde.arguments());
    new CallDependence(scope).checkTilde(tilde.position(), tilde.distribution(), arguments);
  }

  private void overRows(Statement loop, String variable, RowDependence dependence, Statement body) {
    boolean outer = breakEndsRows;
    breakEndsRows = true;
    returnEndsRows = true;
    scope.overRows(loop.position(), variable, dependence, () -> check(body));
    returnEndsRows = false;
    breakEndsRows = outer;
  }

  private void loop(Statement loop) {
    boolean outer = breakEndsRows;
    breakEndsRows = false;
    for (int pass = 0; pass < 2; pass++) {
      Syntax.expressions(loop).forEach(expressions::plain);
      Syntax.children(loop).forEach(this::check);
    }
    breakEndsRows = outer;
  }

  private void declare(Statement.Declaration declaration) {
    SizedType type = declaration.type();
    List<Expression> parts = Syntax.expressions(type);
    boolean column =
        !sizes(type).isEmpty()
            && !scope.isInRowLoop()
            && expressions.of(sizes(type).getFirst()) == RowDependence.COUNT;
    if (column
        && type instanceof SizedType.Basic basic
        && basic.constraint() instanceof Constraint.Structure) {
      throw DependenceScope.refusal(
          declaration.position(), "this constraint ties the rows together");
    }
    for (Expression part : parts.subList(column ? 1 : 0, parts.size())) {
      if (!column || expressions.of(part) != RowDependence.COLUMN) {
        expressions.plain(part);
      }
    }
    Expression initial = declaration.initial();
    RowDependence value = initial == null ? RowDependence.SHARED : expressions.value(initial);
    scope.set(declaration.name(), column ? RowDependence.COLUMN : value);
  }

  private static List<Expression> sizes(SizedType type) {
    return switch (type) {
      case SizedType.Basic basic -> basic.sizes();
      case SizedType.Array array -> array.sizes();
      case SizedType.Tuple _ -> List.of();
    };
  }

  private void assign(Statement.Assignment assignment) {
    RowDependence value = expressions.value(assignment.value());
    if (assignment.target() instanceof Expression.TupleLiteral tuple) {
      tuple.slots().forEach(slot -> store(slot, null, value));
    } else {
      store(assignment.target(), assignment.operator(), value);
    }
  }

  private void store(Expression target, @Nullable Operator operator, RowDependence value) {
    String name = Objects.requireNonNull(Syntax.root(target));
    RowDependence before = scope.of(name);
    if (before == RowDependence.COLUMN) {
      expressions.value(target);
      if (value.isSum()) {
        throw ExpressionDependence.across(target);
      }
      return;
    }
    for (Expression part = target; !part.children().isEmpty(); part = part.children().getFirst()) {
      part.children().stream().skip(1).forEach(expressions::plain);
    }
    boolean adds = operator == Operator.ADD || operator == Operator.SUBTRACT;
    boolean linear = operator == null || adds || !value.isSum();
    if (value == RowDependence.COLUMN
        || !linear
        || (operator != null && before == RowDependence.CARRIED)) {
      throw ExpressionDependence.across(target);
    }
    if (!scope.outlivesRow(name)) {
      RowDependence after =
          joined(before == RowDependence.CARRIED ? RowDependence.SHARED : before, value);
      scope.set(name, after.isSum() ? scope.sum(target.position()) : after);
    } else if (operator == null || before == RowDependence.ROW) {
      scope.set(name, RowDependence.ROW);
    } else if (adds) {
      scope.set(name, scope.sum(target.position()));
    } else {
      throw ExpressionDependence.across(target);
    }
  }
}
