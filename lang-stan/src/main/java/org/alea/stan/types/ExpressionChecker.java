package org.alea.stan.types;

import static org.alea.stan.ast.BaseType.INT;
import static org.alea.stan.ast.BaseType.MATRIX;
import static org.alea.stan.ast.BaseType.REAL;
import static org.alea.stan.ast.BaseType.ROW_VECTOR;
import static org.alea.stan.ast.BaseType.VECTOR;

import java.util.ArrayList;
import java.util.List;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Finds the types of expressions. */
final class ExpressionChecker {
  final CallChecker calls;
  final OperatorChecker operators;
  private final Environment environment;

  ExpressionChecker(Environment environment) {
    this.environment = environment;
    this.operators = new OperatorChecker(environment);
    this.calls = new CallChecker(environment, this);
  }

  Typed check(Expression expression, Context context) {
    environment.descend(expression.position());
    Typed typed =
        switch (expression) {
          case Expression.IntLiteral _ -> new Typed(INT, true);
          case Expression.RealLiteral _ -> new Typed(REAL, true);
          case Expression.Variable variable -> variable(variable, context);
          case Expression.Unary unary -> operators.unary(unary, check(unary.operand(), context));
          case Expression.Binary binary ->
              operators.binary(
                  binary, check(binary.left(), context), check(binary.right(), context));
          case Expression.Conditional conditional -> conditional(conditional, context);
          case Expression.Call call -> calls.value(call, context);
          case Expression.Target target -> {
            context.permitTargetAccess(target.position(), "target()");
            yield new Typed(REAL, false);
          }
          case Expression.Indexed indexed -> indexed(indexed, context);
          case Expression.Projection projection -> projection(projection, context);
          case Expression.ArrayLiteral array -> array(array, context);
          case Expression.RowLiteral row -> row(row, context);
          case Expression.TupleLiteral tuple -> {
            List<Typed> slots = check(tuple.slots(), context);
            yield Typed.from(new UnsizedType.Tuple(Typed.types(slots)), slots);
          }
        };
    environment.ascend();
    environment.findings.noteType(expression, typed.type());
    return typed;
  }

  List<Typed> check(List<Expression> expressions, Context context) {
    List<Typed> typed = new ArrayList<>();
    for (Expression expression : expressions) {
      typed.add(check(expression, context));
    }
    return typed;
  }

  /** Requires an int where there is an expression; {@code role} names it in the message. */
  void checkInt(@Nullable Expression expression, String role, Context context) {
    if (expression != null) {
      UnsizedType type = check(expression, context).type();
      if (type != INT) {
        throw fault(expression, "expected an int as " + role + ", but found " + type);
      }
    }
  }

  Scope.Symbol symbol(Expression.Variable variable) {
    String name = variable.name();
    Scope.Symbol symbol = environment.scope.find(name);
    if (symbol != null) {
      return symbol;
    }
    String suggestion = Suggestions.suggestion(name, environment.scope.names());
    if (suggestion.isEmpty() && environment.hasFunction(name)) {
      suggestion = "; there is a function of that name, which is called as " + name + "(...)";
    }
    throw fault(variable, "no variable \"" + name + "\" is declared in this scope" + suggestion);
  }

  private Typed variable(Expression.Variable variable, Context context) {
    Scope.Symbol symbol = symbol(variable);
    if (context.inSize() && !symbol.block().holdsData()) {
      throw fault(
          variable,
          "the size of a block's variable may depend only on data, but \"%s\" is declared in %s"
              .formatted(variable.name(), symbol.block()));
    }
    boolean differentiated = context.block() != Block.GENERATED_QUANTITIES;
    return differentiated ? symbol.typed() : new Typed(symbol.typed().type(), true);
  }

  private Typed conditional(Expression.Conditional conditional, Context context) {
    checkInt(conditional.condition(), "the condition", context);
    Typed whenTrue = check(conditional.whenTrue(), context);
    Typed whenFalse = check(conditional.whenFalse(), context);
    UnsizedType type = Promotion.common(whenTrue.type(), whenFalse.type());
    if (type == null) {
      throw fault(
          conditional,
          "expected branches of one type, but found "
              + whenTrue.type()
              + " and "
              + whenFalse.type());
    }
    return Typed.from(type, List.of(whenTrue, whenFalse));
  }

  private Typed indexed(Expression.Indexed indexed, Context context) {
    Typed container = check(indexed.container(), context);
    List<Boolean> kept = new ArrayList<>();
    for (Index index : indexed.indices()) {
      kept.add(keepsDimension(index, context));
    }
    UnsizedType base = container.type().base();
    int arrays = container.type().dimensions();
    int most = arrays + (base == MATRIX ? 2 : base == VECTOR || base == ROW_VECTOR ? 1 : 0);
    if (kept.size() > most) {
      String allowed =
          most == 0 ? "no index" : most == 1 ? "one index" : "at most " + most + " indices";
      throw fault(indexed, container.type() + " takes " + allowed + ", but found " + kept.size());
    }
    while (kept.size() < most) {
      kept.add(true);
    }
    int dimensions = (int) kept.subList(0, arrays).stream().filter(keeps -> keeps).count();
    UnsizedType element = base;
    if (base == MATRIX) {
      boolean columns = kept.getLast();
      element = kept.get(arrays) ? (columns ? MATRIX : VECTOR) : (columns ? ROW_VECTOR : REAL);
    } else if (most > arrays && !kept.getLast()) {
      element = REAL;
    }
    return new Typed(element.inArray(dimensions), container.data());
  }

  private boolean keepsDimension(Index index, Context context) {
    return switch (index) {
      case Index.Range range -> {
        checkInt(range.from(), "the start of a range", context);
        checkInt(range.to(), "the end of a range", context);
        yield true;
      }
      case Index.Single(Expression value) -> {
        UnsizedType type = check(value, context).type();
        if (type.base() != INT || type.dimensions() > 1) {
          throw fault(
              value, "expected an int, an array[] int or a range as index, but found " + type);
        }
        yield type != INT;
      }
    };
  }

  private Typed projection(Expression.Projection projection, Context context) {
    Typed whole = check(projection.tuple(), context);
    if (!(whole.type() instanceof UnsizedType.Tuple(List<UnsizedType> slots))) {
      throw fault(
          projection, "expected a tuple before the slot's number, but found " + whole.type());
    }
    if (projection.slot() < 1 || projection.slot() > slots.size()) {
      throw fault(
          projection,
          "expected a slot from 1 to " + slots.size() + ", but found " + projection.slot());
    }
    return new Typed(slots.get(projection.slot() - 1), whole.data());
  }

  private Typed array(Expression.ArrayLiteral array, Context context) {
    List<Typed> elements = check(array.elements(), context);
    UnsizedType element = common(elements.getFirst().type(), array.elements(), elements);
    return Typed.from(element.inArray(1), elements);
  }

  private Typed row(Expression.RowLiteral row, Context context) {
    List<Typed> elements = check(row.elements(), context);
    boolean matrix = !elements.isEmpty() && elements.getFirst().type() == ROW_VECTOR;
    common(matrix ? ROW_VECTOR : REAL, row.elements(), elements);
    return Typed.from(matrix ? MATRIX : ROW_VECTOR, elements);
  }

  private static UnsizedType common(
      UnsizedType first, List<Expression> nodes, List<Typed> elements) {
    UnsizedType type = first;
    for (int i = 0; i < elements.size(); i++) {
      UnsizedType found = elements.get(i).type();
      UnsizedType wider = Promotion.common(type, found);
      if (wider == null) {
        throw fault(nodes.get(i), "expected an element of type " + type + ", but found " + found);
      }
      type = wider;
    }
    return type;
  }

  private static StanException fault(Expression expression, String reason) {
    return new StanException(expression.position(), reason);
  }
}
