package org.alea.stan.lowering;

import java.util.List;
import java.util.Map;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.stan.analysis.Jumps;
import org.alea.stan.analysis.Lifetimes;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.Statement;
import org.alea.stan.printing.PrintedParts;
import org.alea.stan.values.Probe;

/** Lowers statements from which {@link Jumps} has removed the jumps. */
public final class StatementLowering {
  private final LoweringContext context;

  StatementLowering(LoweringContext context) {
    this.context = context;
  }

  public void sequence(List<Statement> statements) {
    sequence(statements, Map.of());
  }

  /** Lowers a block, some of whose variables have sizes that are already known. */
  public void sequence(List<Statement> statements, Map<String, Value> shapes) {
    Lifetimes lifetimes = new Lifetimes(statements);
    DeclarationLowering declarations = new DeclarationLowering(context);
    for (int i = 0; i < statements.size() && !context.result().isFinal(); i++) {
      Statement statement = statements.get(i);
      context.locate(statement.position());
      if (statement instanceof Statement.Declaration declaration) {
        Value known = shapes.get(declaration.name());
        Value shape = known != null ? known : declarations.shape(declaration);
        declarations.declare(declaration, shape, lifetimes, i);
      } else if (statement instanceof Statement.Assignment assignment
          && assignment.target() instanceof Expression.Variable variable
          && !context.variables.isMutable(variable.name())) {
        declarations.define(variable.name(), assignment.value(), lifetimes.assignedAfter(i));
      } else {
        lower(statement);
      }
    }
  }

  void lower(Statement statement) {
    context.locate(statement.position());
    switch (statement) {
      case Statement.Declaration _ -> sequence(List.of(statement));
      case Statement.Block block -> sequence(block.statements());
      case Statement.Assignment assignment -> new AssignmentLowering(context).lower(assignment);
      case Statement.Call call -> context.calls.lower(call.call());
      case Statement.Tilde tilde -> new TildeLowering(context, tilde).lower();
      case Statement.TargetIncrement it ->
          context.code.addToTarget(total(it.value()), Stmt.Role.UNKNOWN);
      case Statement.JacobianIncrement it ->
          context.code.addToTarget(total(it.value()), Stmt.Role.JACOBIAN);
      case Statement.If branch -> branch(branch);
      case Statement.While loop -> new LoopLowering(context).lower(loop);
      case Statement.For loop -> new LoopLowering(context).lower(loop);
      case Statement.ForEach loop -> new LoopLowering(context).lower(loop);
      case Statement.Return(_, var value) ->
          context
              .result()
              .give(value == null ? Value.Tuple.VOID : context.expressions.lower(value));
      case Statement.Print print -> printed(print.parts()).print();
      case Statement.Reject it -> printed(it.parts()).fail(Stmt.Severity.REJECT);
      case Statement.FatalError it -> printed(it.parts()).fail(Stmt.Severity.ERROR);
      case Statement.Break _, Statement.Continue _, Statement.Profile _ ->
          throw new IllegalStateException("a jump was left at " + statement.position());
    }
  }

  private PrintedParts printed(List<Printable> parts) {
    return new PrintedParts(context.code, parts, context.expressions::lower);
  }

  private Expr total(Expression expression) {
    Tensor terms = context.expressions.tensor(expression);
    return context.code.sum(terms.dims(), terms::at);
  }

  private List<Stmt> arm(Statement.If branch, boolean taken, Runnable statements) {
    return Narrowing.given(
        context,
        branch.condition(),
        taken,
        () -> context.code.capture(() -> context.result().uncertainly(statements)));
  }

  private void branch(Statement.If branch) {
    Code code = context.code;
    Expr condition = context.expressions.scalar(branch.condition()).truth();
    Statement otherwise = branch.otherwise();
    Runnable first = () -> lower(branch.then());
    Runnable second = otherwise == null ? () -> {} : () -> lower(otherwise);
    if (condition instanceof Constant) {
      code.when(condition, first, second);
      return;
    }
    List<Stmt> then = arm(branch, true, first);
    List<Stmt> rest = arm(branch, false, second);
    // `if (bad) reject(...)` is a check, and what its other branch holds needs no condition.
    if (then.size() == 1
        && then.getFirst() instanceof Stmt.Check check
        && check.condition().is(0)
        && check.values().stream().allMatch(Probe::isSafe)) {
      code.emit(
          new Stmt.Check(
              condition.not(), check.severity(), check.message(), check.values(), check.site()));
      rest.forEach(code::emit);
    } else if (!then.isEmpty() || !rest.isEmpty()) {
      code.emit(new Stmt.If(condition, then, rest));
    }
  }
}
