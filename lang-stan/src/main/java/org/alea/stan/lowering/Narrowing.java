package org.alea.stan.lowering;

import java.util.function.Supplier;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Range;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;

/**
 * What a branch's condition says of an integer: past {@code if (n == 0) return 1;} an n from 0 to 5
 * is from 1 to 5. It lets {@link Unrolling} see a recursion end. Elsewhere it is not used, as it
 * would hide that two indices are the same.
 */
final class Narrowing {
  private Narrowing() {}

  /** Lowers one arm of a branch, in which the condition {@code holds} or fails. */
  static <T> T given(
      LoweringContext context, Expression condition, boolean holds, Supplier<T> arm) {
    if (context.subroutines.unrolling.isUnderWay()
        && condition instanceof Expression.Binary comparison
        && comparison.left() instanceof Expression.Variable variable
        && comparison.right() instanceof Expression.IntLiteral literal
        && !context.variables.isMutable(variable.name())
        && context.variables.get(variable.name()) instanceof Tensor before
        && before.type().equals(Type.INT)) {
      Operator relation = holds ? comparison.operator() : opposite(comparison.operator());
      Expr narrower = narrow(before.scalar(), relation, literal.value());
      context.variables.bind(variable.name(), Tensor.of(narrower));
      try {
        return arm.get();
      } finally {
        context.variables.bind(variable.name(), before);
      }
    }
    return arm.get();
  }

  private static Operator opposite(Operator relation) {
    return switch (relation) {
      case EQUAL -> Operator.NOT_EQUAL;
      case NOT_EQUAL -> Operator.EQUAL;
      case LESS -> Operator.GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> Operator.GREATER;
      case GREATER -> Operator.LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> Operator.LESS;
      default -> relation;
    };
  }

  /** An expression that equals the value wherever the relation holds, and has a smaller range. */
  private static Expr narrow(Expr value, Operator relation, int bound) {
    Range range = value.range();
    Expr narrower =
        switch (relation) {
          case EQUAL -> Expr.of(bound);
          case NOT_EQUAL ->
              range.min() == bound
                  ? value.max(Expr.of(bound + 1))
                  : range.max() == bound ? value.min(Expr.of(bound - 1)) : value;
          case LESS -> value.min(Expr.of(bound - 1));
          case LESS_OR_EQUAL -> value.min(Expr.of(bound));
          case GREATER -> value.max(Expr.of(bound + 1));
          case GREATER_OR_EQUAL -> value.max(Expr.of(bound));
          default -> value;
        };
    Range left = narrower.range();
    return left.min() == left.max() ? Expr.of((int) left.min()) : narrower;
  }
}
