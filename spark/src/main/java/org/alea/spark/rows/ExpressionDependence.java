package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.List;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.UnsizedType;

/** Finds the dependence of expressions, and refuses those that mix rows. */
record ExpressionDependence(DependenceScope scope) {
  static StanException across(Expression expression) {
    return DependenceScope.refusal(expression.position(), "this reads across rows");
  }

  /** The dependence of a value that a statement uses. */
  RowDependence value(Expression expression) {
    RowDependence dependence = of(expression);
    if (dependence == RowDependence.INDEX) {
      throw DependenceScope.refusal(expression.position(), "this depends on the number of the row");
    }
    if (scope.isInRowLoop() && !dependence.isPlain()) {
      throw across(expression);
    }
    return dependence;
  }

  /** The same for a size, a bound or a condition. */
  RowDependence plain(Expression expression) {
    RowDependence dependence = value(expression);
    if (!dependence.isPlain()) {
      throw DependenceScope.refusal(expression.position(), "this depends on the rows as a whole");
    }
    return dependence;
  }

  /** Whether {@code from:to} is every row. */
  boolean isEveryRow(Expression from, Expression to) {
    boolean one = from instanceof Expression.IntLiteral literal && literal.value() == 1;
    return (one || of(from) == RowDependence.FIRST) && of(to) == RowDependence.COUNT;
  }

  RowDependence of(Expression expression) {
    return switch (expression) {
      case Expression.Variable variable -> variable(variable);
      case Expression.Call call -> new CallDependence(scope).of(call);
      case Expression.Indexed indexed -> indexed(indexed);
      case Expression.Unary unary -> unary(unary);
      case Expression.Binary binary -> binary(binary);
      case Expression.Conditional choice -> conditional(choice);
      default -> RowDependence.ofPlain(expression.children().stream().map(this::plain).toList());
    };
  }

  private RowDependence variable(Expression.Variable variable) {
    RowDependence dependence = scope.of(variable.name());
    if (dependence == RowDependence.CARRIED) {
      throw DependenceScope.refusal(
          variable.position(), "'" + variable.name() + "' holds what another row left in it");
    }
    return dependence;
  }

  private RowDependence unary(Expression.Unary unary) {
    RowDependence dependence = of(unary.operand());
    if (dependence.isPlain()) {
      return RowDependence.ofPlain(List.of(dependence));
    }
    boolean transposed =
        unary.operator() == Operator.TRANSPOSE && scope.typeOf(unary) == BaseType.MATRIX;
    if (dependence == RowDependence.INDEX || unary.operator() == Operator.NOT || transposed) {
      throw across(unary);
    }
    return dependence.isSum() ? scope.sum(unary.position()) : dependence;
  }

  private RowDependence conditional(Expression.Conditional choice) {
    List<RowDependence> parts =
        List.of(plain(choice.condition()), value(choice.whenTrue()), value(choice.whenFalse()));
    if (parts.stream().allMatch(RowDependence::isPlain)) {
      return RowDependence.ofPlain(parts);
    }
    return parts.contains(RowDependence.COLUMN)
        ? RowDependence.COLUMN
        : scope.sum(choice.position());
  }

  private RowDependence binary(Expression.Binary binary) {
    RowDependence left = of(binary.left());
    RowDependence right = of(binary.right());
    List<RowDependence> both = List.of(left, right);
    if (left.isPlain() && right.isPlain()) {
      return RowDependence.ofPlain(both);
    }
    if (both.contains(RowDependence.INDEX) || both.contains(RowDependence.ROW)) {
      throw across(binary);
    }
    if (left.isSum() || right.isSum()) {
      if (both.contains(RowDependence.COLUMN) || !isLinear(binary, left, right)) {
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
    return RowDependence.COLUMN;
  }

  private boolean isLinear(Expression.Binary binary, RowDependence left, RowDependence right) {
    return switch (binary.operator()) {
      case ADD, SUBTRACT -> true;
      case MULTIPLY, ELEMENT_MULTIPLY -> left.isPlain() || right.isPlain();
      case DIVIDE -> right.isPlain() && scope.typeOf(binary) != BaseType.INT;
      default -> false;
    };
  }

  private boolean keepsRows(Expression.Binary binary, RowDependence right) {
    return switch (binary.operator()) {
      case MULTIPLY, DIVIDE ->
          isScalar(binary.left())
              || isScalar(binary.right())
              || (right.isPlain() && scope.typeOf(binary.left()) != BaseType.ROW_VECTOR);
      case LEFT_DIVIDE -> false;
      default -> true;
    };
  }

  private boolean isScalar(Expression expression) {
    UnsizedType type = scope.typeOf(expression);
    return type == BaseType.INT || type == BaseType.REAL;
  }

  private RowDependence indexed(Expression.Indexed indexed) {
    RowDependence container = of(indexed.container());
    List<Index> indices = indexed.indices();
    if (container == RowDependence.COLUMN) {
      List<RowDependence> rest = plain(indices.subList(1, indices.size()));
      if (indices.getFirst() instanceof Index.Single first
          && of(first.value()) == RowDependence.INDEX) {
        return RowDependence.ROW;
      }
      if (isWhole(indices.getFirst()) && !rest.contains(RowDependence.ROW)) {
        return RowDependence.COLUMN;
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
            && of(single.value()) == RowDependence.COLUMN;
    if (gathers) {
      others.remove(first);
    }
    List<RowDependence> parts = new ArrayList<>(plain(others));
    parts.add(container);
    if ((gathers || container == RowDependence.SUM) && parts.contains(RowDependence.ROW)) {
      throw across(indexed);
    }
    if (gathers && container == RowDependence.SUM) {
      throw across(indexed);
    }
    return gathers
        ? RowDependence.COLUMN
        : container == RowDependence.SUM ? container : RowDependence.ofPlain(parts);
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
    return from == null ? of(to) == RowDependence.COUNT : isEveryRow(from, to);
  }

  List<RowDependence> plain(List<Index> indices) {
    return indices.stream().flatMap(Index::expressions).map(this::plain).toList();
  }
}
