package org.alea.stan.prediction;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Statement;
import org.alea.stan.types.CheckedProgram;
import org.jspecify.annotations.Nullable;

/** Which values of one scope have an element for each row, and which are summaries of the rows. */
final class RowShapes {
  /** The axis of a value that has none of rows. */
  static final int NONE = -1;

  private static final Pattern COUNT = Pattern.compile("size|num_elements|rows|cols");
  private static final Pattern DENSITY = Pattern.compile(".*_(lu?p[dm]f|lc?cdf|cdf|rng|lp)");
  private static final Pattern COLUMN_SUMMARY =
      Pattern.compile("quantile|crossprod|columns_dot_.*|qr_thin_R|svd_V|singular_values");

  /** Functions whose every element depends on all rows, or on how many there are. */
  private static final Pattern MIXING =
      Pattern.compile(
          "qr.*|svd.*|eigen.*|cholesky_decompose|chol2inv|.*inverse.*|mdivide.*|sort_.*|.*softmax"
              + "|reverse|tcrossprod|quad_form(_sym)?|matrix_(exp.*|power)|linspaced_.*");

  private final CheckedProgram checked;
  private final Dependence dependence;
  private final Set<String> rowSources;
  private final Set<String> rowSizeKeys;
  private final Map<String, Integer> axes = new HashMap<>();
  private final Set<String> counts = new HashSet<>();
  private final Set<String> counters = new HashSet<>();

  /**
   * Starts a scope.
   *
   * @param rowSources the inputs or arguments that hold new rows, or their number
   * @param rowSizeKeys how the sizes of rows are written, where they don't change
   */
  RowShapes(
      CheckedProgram checked,
      Dependence dependence,
      Set<String> rowSources,
      Set<String> rowSizeKeys) {
    this.checked = checked;
    this.dependence = dependence;
    this.rowSources = rowSources;
    this.rowSizeKeys = rowSizeKeys;
  }

  void setAxis(String name, int axis) {
    axes.put(name, axis);
  }

  /** Notes an integer that counts the new rows. */
  void addCount(String name) {
    counts.add(name);
  }

  /** Notes a loop's variable, or an argument that may be one. */
  void addCounter(String name) {
    counters.add(name);
  }

  /** Gives a variable the first axis whose size counts rows, if it is computed from them. */
  void declare(Statement.Declaration declaration) {
    List<Expression> sizes = Syntax.sizes(declaration.type());
    int axis = NONE;
    for (int i = sizes.size() - 1; i >= 0; i--) {
      boolean fixed = rowSizeKeys.contains(Syntax.key(sizes.get(i))) && axis == NONE;
      axis = isCount(sizes.get(i)) || fixed ? i : axis;
    }
    axes.put(declaration.name(), comesFromRows(declaration.name()) ? axis : NONE);
  }

  boolean comesFromRows(String name) {
    return !Collections.disjoint(dependence.sources(List.of(name)), rowSources);
  }

  int axis(String name) {
    return axes.getOrDefault(name, NONE);
  }

  int axis(Expression node) {
    if (node instanceof Expression.Variable variable) {
      return axis(variable.name());
    }
    if (isScalar(node) || isSummary(node)) {
      return NONE;
    }
    if (node instanceof Expression.Indexed indexed) {
      return axisOfPart(indexed);
    }
    for (Expression operand : node.children()) {
      int axis = axis(operand);
      if (axis != NONE || isCount(operand)) {
        boolean turned = node instanceof Expression.Unary it && it.operator() == Operator.TRANSPOSE;
        return turned && checked.typeOf(node) == BaseType.MATRIX ? 1 - axis : Math.max(axis, 0);
      }
    }
    return NONE;
  }

  private int axisOfPart(Expression.Indexed indexed) {
    int own = axis(indexed.container());
    int dropped = 0;
    for (int i = 0; i < indexed.indices().size(); i++) {
      Expression single =
          indexed.indices().get(i) instanceof Index.Single it ? it.value() : indexed.container();
      if (single == indexed.container() || !isScalar(single)) {
        if (i == own || (single != indexed.container() && axis(single) != NONE)) {
          return i - dropped;
        }
      } else if (i == own) {
        return NONE;
      } else {
        dropped++;
      }
    }
    return own == NONE ? NONE : own - dropped;
  }

  /** The one index that picks a row, if this takes one row of a container. */
  @Nullable Expression rowIndex(Expression node) {
    if (node instanceof Expression.Indexed indexed) {
      int axis = axis(indexed.container());
      if (axis != NONE
          && axis < indexed.indices().size()
          && indexed.indices().get(axis) instanceof Index.Single single
          && isScalar(single.value())) {
        return single.value();
      }
    }
    return null;
  }

  /** Whether this is an integer that follows the number of rows. */
  boolean isCount(Expression node) {
    return switch (node) {
      case Expression.Variable it -> counts.contains(it.name());
      case Expression.Call it when COUNT.matcher(it.name()).matches() -> {
        Expression container = it.arguments().getFirst();
        int axis = axis(container);
        boolean across = it.name().equals("cols") && checked.typeOf(container) == BaseType.MATRIX;
        yield axis == (across ? 1 : 0) || (axis != NONE && it.name().equals("num_elements"));
      }
      case Expression.Binary it when checked.typeOf(it) == BaseType.INT ->
          (isCount(it.left()) || isCount(it.right())) && !Syntax.reads(it, counters);
      default -> false;
    };
  }

  /** Whether this reduces the rows to something of a size of its own: a mean, or the first row. */
  boolean isSummary(Expression node) {
    Expression index = rowIndex(node);
    if (index != null) {
      return Collections.disjoint(dependence.sources(Syntax.names(index)), counters);
    }
    return switch (node) {
      case Expression.Call it ->
          isBuiltIn(it)
              && !COUNT.matcher(it.name()).matches()
              && (isScalar(it) || COLUMN_SUMMARY.matcher(it.name()).matches())
              && hasRows(it);
      case Expression.Binary it when it.operator() == Operator.MULTIPLY ->
          axis(it.right()) == 0
              && axis(it.left()) == (checked.typeOf(it.left()) == BaseType.MATRIX ? 1 : 0)
              && !isScalar(it.left())
              && checked.typeOf(it.left()) != BaseType.VECTOR;
      default -> false;
    };
  }

  /** Whether this has rows, each of which depends on the others. */
  boolean isMixing(Expression node) {
    return switch (node) {
      case Expression.Call it ->
          isBuiltIn(it)
              && MIXING.matcher(it.name()).matches()
              && (hasRows(it) || it.arguments().stream().anyMatch(this::isCount));
      case Expression.Binary it when it.operator() == Operator.LEFT_DIVIDE ->
          axis(it.left()) != NONE;
      default -> false;
    };
  }

  boolean hasRows(Expression.Call call) {
    return call.arguments().stream().anyMatch(argument -> axis(argument) != NONE);
  }

  private boolean isBuiltIn(Expression.Call call) {
    return !DENSITY.matcher(call.name()).matches()
        && !checked.hasCallback(call)
        && definition(call) == null;
  }

  /** The program's own function that a call runs, unless it is a density or a generator. */
  @Nullable FunctionDefinition definition(Expression.Call call) {
    if (DENSITY.matcher(call.name()).matches() || checked.hasCallback(call)) {
      return null;
    }
    return checked
        .functions()
        .resolve(call.name(), call.arguments().stream().map(checked::typeOf).toList());
  }

  boolean isScalar(Expression node) {
    return checked.typeOf(node) == BaseType.INT || checked.typeOf(node) == BaseType.REAL;
  }
}
