package org.alea.stan.types;

import java.util.List;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.types.Scope.Role;

/** Checks statements. */
final class StatementChecker {
  private final Environment environment;
  private final ExpressionChecker expressions;
  private final DeclarationChecker declarations;
  private final AssignmentChecker assignments;

  StatementChecker(Environment environment) {
    this.environment = environment;
    this.expressions = new ExpressionChecker(environment);
    this.declarations = new DeclarationChecker(environment, expressions);
    this.assignments = new AssignmentChecker(environment, expressions);
  }

  /** Checks a block of the program, whose variables stay in scope. */
  void topLevel(List<Statement> statements, Block block) {
    Context context = new Context(block, null, false, false);
    for (Statement statement : statements) {
      if (statement instanceof Statement.Declaration declaration) {
        declarations.check(declaration, Role.BLOCK_VARIABLE, context);
      } else {
        check(statement, context);
      }
    }
  }

  void scoped(List<Statement> statements, Context context) {
    environment.scope.nested(
        () -> {
          for (Statement statement : statements) {
            check(statement, context);
          }
        });
    warnOfUnreachable(statements);
  }

  private void warnOfUnreachable(List<Statement> statements) {
    for (int i = 1; i < statements.size(); i++) {
      boolean left =
          switch (statements.get(i - 1)) {
            case Statement.Break _, Statement.Continue _, Statement.Return _ -> true;
            case Statement.Reject _, Statement.FatalError _ -> true;
            default -> false;
          };
      Statement next = statements.get(i);
      if (left && !(next instanceof Statement.Block block && block.statements().isEmpty())) {
        environment.findings.warn(next.position(), "this statement can never be reached");
        return;
      }
    }
  }

  private void check(Statement statement, Context context) {
    environment.descend(statement.position());
    switch (statement) {
      case Statement.Declaration declaration ->
          declarations.check(declaration, Role.LOCAL, context);
      case Statement.Assignment assignment -> assignments.check(assignment, context);
      case Statement.Call call -> expressions.calls.statement(call.call(), context);
      case Statement.Tilde tilde -> expressions.calls.tilde(tilde, context);
      case Statement.TargetIncrement increment -> {
        context.permitTargetIncrement(increment.position(), "target +=");
        summand(increment.value(), context);
      }
      case Statement.JacobianIncrement increment -> {
        context.permitJacobian(increment.position(), "jacobian +=");
        summand(increment.value(), context);
      }
      case Statement.If branch -> {
        expressions.checkInt(branch.condition(), "the condition", context);
        check(branch.then(), context);
        if (branch.otherwise() != null) {
          check(branch.otherwise(), context);
        }
      }
      case Statement.While loop -> {
        expressions.checkInt(loop.condition(), "the condition", context);
        check(loop.body(), context.loop());
      }
      case Statement.For loop -> {
        expressions.checkInt(loop.from(), "the start of the loop's range", context);
        expressions.checkInt(loop.to(), "the end of the loop's range", context);
        loopBody(loop, loop.variable(), BaseType.INT, loop.body(), context);
      }
      case Statement.ForEach loop -> {
        loopBody(loop, loop.variable(), element(loop.container(), context), loop.body(), context);
        warnOfOrder(loop);
      }
      case Statement.Break _, Statement.Continue _ -> {
        if (!context.inLoop()) {
          throw new StanException(statement.position(), "break and continue belong inside a loop");
        }
      }
      case Statement.Return exit -> result(exit, context);
      case Statement.Print print -> printables(print.parts(), context);
      case Statement.Reject reject -> printables(reject.parts(), context);
      case Statement.FatalError fatal -> printables(fatal.parts(), context);
      case Statement.Block block -> scoped(block.statements(), context);
      case Statement.Profile profile -> check(profile.body(), context);
    }
    environment.ascend();
  }

  private void warnOfOrder(Statement.ForEach loop) {
    if (environment.findings.typeOf(loop.container()) == BaseType.MATRIX
        && !onlyAddsUp(loop.body(), true)) {
      environment.findings.warn(
          loop.position(),
          "this visits the matrix row by row, as CmdStan does, though Stan's manual says by"
              + " columns; loop over to_vector(m) for columns or to_vector(m') for rows");
    }
  }

  /** Whether the passes of a loop could run in any order. One sum may stand {@code alone}. */
  private static boolean onlyAddsUp(Statement statement, boolean alone) {
    return switch (statement) {
      case Statement.Tilde _, Statement.TargetIncrement _, Statement.Declaration _ -> true;
      case Statement.Assignment it -> alone && it.operator() == Operator.ADD;
      case Statement.If it -> it.otherwise() == null && onlyAddsUp(it.then(), false);
      case Statement.Block(_, var all) ->
          all.stream().allMatch(each -> onlyAddsUp(each, alone && all.size() == 1));
      default -> false;
    };
  }

  private void summand(Expression value, Context context) {
    UnsizedType type = expressions.check(value, context).type();
    if (!(type.base() instanceof BaseType)) {
      throw new StanException(
          value.position(), "expected a number or a container of numbers, but found " + type);
    }
  }

  private UnsizedType element(Expression container, Context context) {
    UnsizedType type = expressions.check(container, context).type();
    if (type instanceof UnsizedType.Array array) {
      return array.element();
    }
    if (Typed.isScalar(type) || type instanceof UnsizedType.Tuple) {
      throw new StanException(
          container.position(),
          "expected a range, an array, a vector or a matrix to loop over, but found " + type);
    }
    return BaseType.REAL;
  }

  private void loopBody(
      Statement loop, String variable, UnsizedType type, Statement body, Context context) {
    environment.scope.nested(
        () -> {
          Typed typed = new Typed(type, context.block().holdsData());
          environment.scope.declare(
              variable,
              new Scope.Symbol(loop.position(), typed, context.block(), Role.LOOP_VARIABLE));
          check(body, context.loop());
        });
  }

  private void result(Statement.Return exit, Context context) {
    FunctionDefinition function = context.function();
    if (function == null) {
      throw new StanException(exit.position(), "return belongs inside a function");
    }
    UnsizedType expected = function.result();
    UnsizedType found =
        exit.value() == null ? null : expressions.check(exit.value(), context).type();
    if (expected == null ? found != null : found == null || !Promotion.allows(found, expected)) {
      throw new StanException(
          exit.position(),
          "expected %s to return %s, but found %s"
              .formatted(
                  function.name(),
                  expected == null ? "no value" : expected,
                  found == null ? "no value" : found));
    }
  }

  private void printables(List<Printable> parts, Context context) {
    for (Printable part : parts) {
      if (part instanceof Printable.Value(Expression value)) {
        expressions.check(value, context);
      }
    }
  }
}
