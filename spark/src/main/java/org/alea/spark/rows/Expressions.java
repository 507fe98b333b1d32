package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.List;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Primitive;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.UnsizedType;

/** Finds the reach of expressions, and refuses those that mix rows. */
record Expressions(Scope scope) {
  static StanException across(Expression expression) {
    return Scope.refusal(expression.position(), "this reads across rows");
  }

  /** The reach of a value that a statement uses. */
  Reach value(Expression expression) {
    Reach reach = of(expression);
    if (reach == Reach.INDEX) {
      throw Scope.refusal(expression.position(), "this depends on the number of the row");
    }
    if (scope.isInRowLoop() && !reach.isPlain()) {
      throw across(expression);
    }
    return reach;
  }

  /** The same for a size, a bound or a condition. */
  Reach plain(Expression expression) {
    Reach reach = value(expression);
    if (!reach.isPlain()) {
      throw Scope.refusal(expression.position(), "this depends on the rows as a whole");
    }
    return reach;
  }

  /** Whether {@code from:to} is every row. */
  boolean isEveryRow(Expression from, Expression to) {
    boolean one = from instanceof Expression.IntLiteral literal && literal.value() == 1;
    return (one || of(from) == Reach.FIRST) && of(to) == Reach.COUNT;
  }

  Reach of(Expression expression) {
    return switch (expression) {
      case Expression.Variable variable -> variable(variable);
      case Expression.Call call -> new Calls(scope).of(call);
      case Expression.Indexed indexed -> indexed(indexed);
      case Expression.Unary unary -> unary(unary);
      case Expression.Binary binary -> binary(binary);
      case Expression.Conditional choice -> conditional(choice);
      default -> Reach.ofPlain(expression.children().stream().map(this::plain).toList());
    };
  }

  private Reach variable(Expression.Variable variable) {
    Reach reach = scope.of(variable.name());
    if (reach == Reach.CARRIED) {
      throw Scope.refusal(
          variable.position(), "'" + variable.name() + "' holds what another row left in it");
    }
    return reach;
  }

  private Reach unary(Expression.Unary unary) {
    Reach reach = of(unary.operand());
    if (reach.isPlain()) {
      return Reach.ofPlain(List.of(reach));
    }
    boolean transposed =
        unary.operator() == Operator.TRANSPOSE && scope.typeOf(unary) == Primitive.MATRIX;
    if (reach == Reach.INDEX || unary.operator() == Operator.NOT || transposed) {
      throw across(unary);
    }
    return reach.isSum() ? scope.sum(unary.position()) : reach;
  }

  private Reach conditional(Expression.Conditional choice) {
    List<Reach> parts =
        List.of(plain(choice.condition()), value(choice.whenTrue()), value(choice.whenFalse()));
    if (parts.stream().allMatch(Reach::isPlain)) {
      return Reach.ofPlain(parts);
    }
    return parts.contains(Reach.COLUMN) ? Reach.COLUMN : scope.sum(choice.position());
  }

  private Reach binary(Expression.Binary binary) {
    Reach left = of(binary.left());
    Reach right = of(binary.right());
    List<Reach> both = List.of(left, right);
    if (left.isPlain() && right.isPlain()) {
      return Reach.ofPlain(both);
    }
    if (both.contains(Reach.INDEX) || both.contains(Reach.ROW)) {
      throw across(binary);
    }
    if (left.isSum() || right.isSum()) {
      if (both.contains(Reach.COLUMN) || !isLinear(binary, left, right)) {
        throw across(binary);
      }
      return scope.sum(binary.position());
    }
    if (binary.operator() == Operator.MULTIPLY && isScalar(binary) && left == right) {
      return scope.sum(binary.position());
    }
    if (!keepsRows(binary, right)) {
      throw across(binary);
    }
    return Reach.COLUMN;
  }

  private boolean isLinear(Expression.Binary binary, Reach left, Reach right) {
    return switch (binary.operator()) {
      case ADD, SUBTRACT -> true;
      case MULTIPLY, ELEMENT_MULTIPLY -> left.isPlain() || right.isPlain();
      case DIVIDE -> right.isPlain() && scope.typeOf(binary) != Primitive.INT;
      default -> false;
    };
  }

  private boolean keepsRows(Expression.Binary binary, Reach right) {
    return switch (binary.operator()) {
      case MULTIPLY, DIVIDE ->
          isScalar(binary.left())
              || isScalar(binary.right())
              || (right.isPlain() && scope.typeOf(binary.left()) != Primitive.ROW_VECTOR);
      case LEFT_DIVIDE -> false;
      default -> true;
    };
  }

  private boolean isScalar(Expression expression) {
    UnsizedType type = scope.typeOf(expression);
    return type == Primitive.INT || type == Primitive.REAL;
  }

  private Reach indexed(Expression.Indexed indexed) {
    Reach container = of(indexed.container());
    List<Index> indices = indexed.indices();
    if (container == Reach.COLUMN) {
      List<Reach> rest = plain(indices.subList(1, indices.size()));
      if (indices.getFirst() instanceof Index.Single first && of(first.value()) == Reach.INDEX) {
        return Reach.ROW;
      }
      if (isWhole(indices.getFirst()) && !rest.contains(Reach.ROW)) {
        return Reach.COLUMN;
      }
      throw across(indexed);
    }
    // In effect[k, group], the first dimension that is left counts the rows.
    int first = 0;
    while (first < indices.size()
        && indices.get(first) instanceof Index.Single single
        && isScalar(single.value())) {
      first++;
    }
    List<Index> others = new ArrayList<>(indices);
    boolean gathers =
        first < indices.size()
            && indices.get(first) instanceof Index.Single single
            && of(single.value()) == Reach.COLUMN;
    if (gathers) {
      others.remove(first);
    }
    List<Reach> parts = new ArrayList<>(plain(others));
    parts.add(container);
    if ((gathers || container == Reach.SUM) && parts.contains(Reach.ROW)) {
      throw across(indexed);
    }
    if (gathers && container == Reach.SUM) {
      throw across(indexed);
    }
    return gathers ? Reach.COLUMN : container == Reach.SUM ? container : Reach.ofPlain(parts);
  }

  private boolean isWhole(Index index) {
    if (!(index instanceof Index.Range range)) {
      return false;
    }
    Expression from = range.from();
    Expression to = range.to();
    if (to == null) {
      return from == null;
    }
    return from == null ? of(to) == Reach.COUNT : isEveryRow(from, to);
  }

  List<Reach> plain(List<Index> indices) {
    return indices.stream().flatMap(Index::expressions).map(this::plain).toList();
  }
}
