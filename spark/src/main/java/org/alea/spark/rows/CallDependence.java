package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.ad.define.Type;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Finds the dependence of calls: a user's function by its body, and a built-in one by its kind. */
record CallDependence(DependenceScope scope) {
  private static final Pattern DENSITY = Pattern.compile("(.*)_(lu?p[dm]f|lc?cdf)");

  /** These take whole vectors, so that only an array of vectors has a row for each term. */
  private static final Pattern OF_VECTORS =
      Pattern.compile("multi_normal.*|multi_student_t.*|dirichlet");

  /** These have one term, however large their arguments are. */
  private static final Pattern JOINT =
      Pattern.compile(
          ".*multinomial.*|.*wishart.*|lkj.*|multi_gp.*|matrix_normal.*|gaussian_dlm.*");

  RowDependence of(Expression.Call call) {
    ExpressionDependence expressions = new ExpressionDependence(scope);
    List<RowDependence> dependences = call.arguments().stream().map(expressions::of).toList();
    boolean plain = dependences.stream().allMatch(RowDependence::isPlain);
    if (call.name().endsWith("_rng") && (scope.isInRowLoop() || !plain)) {
      throw DependenceScope.refusal(call.position(), "this draws a random number for each row");
    }
    if (plain) {
      return RowDependence.ofPlain(dependences);
    }
    if (scope.unit().checked().hasCallback(call)) {
      return reduction(call, dependences);
    }
    FunctionDefinition own = resolve(call.name(), call.arguments());
    if (own != null) {
      return new StatementDependence(scope.inside(own, dependences)).resultOf(own);
    }
    Matcher density = DENSITY.matcher(call.name());
    return density.matches()
        ? density(call.position(), density.group(1), call.arguments(), dependences)
        : builtIn(call, dependences);
  }

  /** Checks {@code outcome ~ distribution(...)}, given the outcome first among the arguments. */
  void checkTilde(Position position, String distribution, List<Expression> arguments) {
    List<RowDependence> dependences =
        arguments.stream().map(new ExpressionDependence(scope)::value).toList();
    if (dependences.stream().allMatch(RowDependence::isPlain)) {
      return;
    }
    for (String suffix : List.of("_lpdf", "_lpmf")) {
      FunctionDefinition own = resolve(distribution + suffix, arguments);
      if (own != null) {
        new StatementDependence(scope.inside(own, dependences)).resultOf(own);
        return;
      }
    }
    density(position, distribution, arguments, dependences);
  }

  private @Nullable FunctionDefinition resolve(String name, List<Expression> arguments) {
    List<UnsizedType> types = arguments.stream().map(scope::typeOf).toList();
    return scope.unit().checked().functions().resolve(name, types);
  }

  /** Any slices give the sum of the whole, so the function is checked on the whole. */
  private RowDependence reduction(Expression.Call call, List<RowDependence> dependences) {
    if (!call.name().startsWith("reduce_sum") || dependences.get(1) != RowDependence.COLUMN) {
      throw ExpressionDependence.across(call);
    }
    List<RowDependence> given =
        new ArrayList<>(List.of(RowDependence.COLUMN, RowDependence.FIRST, RowDependence.COUNT));
    given.addAll(dependences.subList(3, dependences.size()));
    FunctionDefinition partial = scope.unit().checked().callback(call);
    return new StatementDependence(scope.inside(partial, given)).resultOf(partial);
  }

  private RowDependence density(
      Position position, String name, List<Expression> arguments, List<RowDependence> dependences) {
    for (int i = 0; i < arguments.size(); i++) {
      boolean vector =
          OF_VECTORS.matcher(name).matches()
              || (i == 1 && name.matches("categorical(_logit)?"))
              || (i == 2 && name.matches("ordered_(logistic|probit)"));
      boolean byRow =
          dependences.get(i) == RowDependence.COLUMN
              && !JOINT.matcher(name).matches()
              && (!vector || scope.typeOf(arguments.get(i)).dimensions() > 0);
      if (!byRow && dependences.get(i) != RowDependence.SHARED) {
        throw DependenceScope.refusal(position, "'" + name + "' reads across rows here");
      }
    }
    return scope.sum(position);
  }

  private RowDependence builtIn(Expression.Call call, List<RowDependence> dependences) {
    String name = call.name();
    RowDependence first = dependences.getFirst();
    if (name.equals("row")
        && dependences.equals(List.of(RowDependence.COLUMN, RowDependence.INDEX))) {
      return RowDependence.ROW;
    }
    if (name.equals("sum") && first == RowDependence.SUM) {
      return first;
    }
    if (fills(name, dependences)) {
      return RowDependence.COLUMN;
    }
    if (!List.of(RowDependence.SHARED, RowDependence.COLUMN).containsAll(dependences)) {
      throw ExpressionDependence.across(call);
    }
    UnsizedType type =
        scope.typeOf(call.arguments().get(dependences.indexOf(RowDependence.COLUMN)));
    boolean flat = rank(type) == 1;
    if (counts(name, type)) {
      return RowDependence.COUNT;
    }
    if (name.equals("cols")) {
      return RowDependence.SHARED;
    }
    if (name.matches("sum|dot_product|dot_self|squared_distance")) {
      return scope.sum(call.position());
    }
    boolean byRow =
        switch (name) {
          case "to_vector", "to_row_vector", "to_array_1d" -> flat;
          case "to_matrix", "to_array_2d" -> !flat && dependences.size() == 1;
          case "append_col", "col", "rep_matrix", "rows_dot_product", "rows_dot_self" ->
              type != BaseType.ROW_VECTOR;
          case "diag_post_multiply" -> dependences.get(1) == RowDependence.SHARED;
          case "diag_pre_multiply" -> dependences.get(1) == RowDependence.COLUMN;
          default -> rank(scope.typeOf(call)) == rank(type) && takesScalars(call);
        };
    if (!byRow) {
      throw ExpressionDependence.across(call);
    }
    return RowDependence.COLUMN;
  }

  private static boolean counts(String name, UnsizedType type) {
    return switch (name) {
      case "size" -> type != BaseType.MATRIX;
      case "rows" -> type != BaseType.ROW_VECTOR;
      case "cols" -> type == BaseType.ROW_VECTOR;
      case "num_elements" -> rank(type) == 1;
      default -> false;
    };
  }

  /** Whether it makes a container with the same value for each row. */
  private static boolean fills(String name, List<RowDependence> dependences) {
    int size = name.matches("rep_(array|vector|row_vector|matrix)") ? 1 : 0;
    return (size == 1 || name.matches("(zeros|ones)_(int_array|array|vector|row_vector)"))
        && dependences.get(size) == RowDependence.COUNT
        && Collections.frequency(dependences, RowDependence.SHARED) == dependences.size() - 1;
  }

  /** A function of scalars that also maps containers to their like does so element by element. */
  private boolean takesScalars(Expression.Call call) {
    List<Type> scalars = Collections.nCopies(call.arguments().size(), Type.INT);
    return scope.unit().libraries().choose(call.name(), scalars) != null;
  }

  private static int rank(UnsizedType type) {
    return type.dimensions()
        + switch (type.base()) {
          case BaseType.MATRIX -> 2;
          case BaseType.VECTOR, BaseType.ROW_VECTOR -> 1;
          default -> 0;
        };
  }
}
