package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;
import org.alea.stan.types.Types;
import org.alea.stan.values.Conditionals;
import org.alea.stan.values.Literals;

/** Lowers expressions. A value that it returns reads variables as they are when it is used. */
public final class ExpressionLowering {
  private final LoweringContext context;

  ExpressionLowering(LoweringContext context) {
    this.context = context;
  }

  Value lower(Expression expression) {
    Code code = context.code;
    return switch (expression) {
      case Expression.IntLiteral literal -> Tensor.of(Expr.of(literal.value()));
      case Expression.RealLiteral literal -> Tensor.of(Expr.of(literal.value()));
      case Expression.Variable variable -> context.variables.get(variable.name());
      case Expression.Unary unary -> unary(unary);
      case Expression.Binary binary -> binary(binary);
      case Expression.Conditional choice ->
          Conditionals.value(
              code,
              typeOf(choice),
              scalar(choice.condition()),
              () ->
                  Narrowing.given(
                      context, choice.condition(), true, () -> lower(choice.whenTrue())),
              () ->
                  Narrowing.given(
                      context, choice.condition(), false, () -> lower(choice.whenFalse())));
      case Expression.Call call -> context.calls.lower(call);
      case Expression.Target _ -> Tensor.of(code.let(code.target()));
      case Expression.Indexed indexed ->
          new Indexing(context, indexed, index -> index).apply(lower(indexed.container()));
      case Expression.Projection projection ->
          ((Value.Tuple) lower(projection.tuple())).slots().get(projection.slot() - 1);
      case Expression.ArrayLiteral array ->
          Literals.array(code, typeOf(array), all(array.elements()));
      case Expression.RowLiteral row -> Literals.rows(code, typeOf(row), all(row.elements()));
      case Expression.TupleLiteral tuple -> new Value.Tuple(all(tuple.slots()), 0);
    };
  }

  public Tensor tensor(Expression expression) {
    return (Tensor) lower(expression);
  }

  Expr scalar(Expression expression) {
    return tensor(expression).scalar();
  }

  List<Value> all(List<Expression> expressions) {
    List<Value> values = new ArrayList<>();
    for (Expression expression : expressions) {
      values.add(lower(expression));
    }
    return values;
  }

  /** Applies an operator that always evaluates both operands. */
  Value operate(Operator operator, Value left, Value right) {
    boolean solves =
        operator == Operator.DIVIDE
            && right.type().equals(Type.MATRIX)
            && ((Tensor) left).rank() > 0;
    String function = solves ? "mdivide_right" : operator.function();
    return context.calls.builtIn(function, List.of(left, right));
  }

  private Value unary(Expression.Unary unary) {
    Value operand = lower(unary.operand());
    return unary.operator() == Operator.NOT
        ? Tensor.of(((Tensor) operand).scalar().not())
        : context.calls.builtIn(unary.operator().function(), List.of(operand));
  }

  private Value binary(Expression.Binary binary) {
    Operator operator = binary.operator();
    if (operator == Operator.AND || operator == Operator.OR) {
      return Tensor.of(
          Conditionals.logical(
              context.code,
              operator == Operator.AND,
              scalar(binary.left()),
              () -> scalar(binary.right())));
    }
    return operate(operator, lower(binary.left()), lower(binary.right()));
  }

  private Type typeOf(Expression expression) {
    return Types.toIr(context.unit.checked().typeOf(expression));
  }
}
