package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.ad.define.Type;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Primitive;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Finds the reach of calls: a user's function by its body, and a built-in one by its kind. */
record Calls(Scope scope) {
  private static final Pattern DENSITY = Pattern.compile("(.*)_(lu?p[dm]f|lc?cdf)");

  /** These take whole vectors, so that only an array of vectors has a row for each term. */
  private static final Pattern OF_VECTORS =
      Pattern.compile("multi_normal.*|multi_student_t.*|dirichlet");

  /** These have one term, however large their arguments are. */
  private static final Pattern JOINT =
      Pattern.compile(
          ".*multinomial.*|.*wishart.*|lkj.*|multi_gp.*|matrix_normal.*|gaussian_dlm.*");

  Reach of(Expression.Call call) {
    Expressions expressions = new Expressions(scope);
    List<Reach> reaches = call.arguments().stream().map(expressions::of).toList();
    boolean plain = reaches.stream().allMatch(Reach::isPlain);
    if (call.name().endsWith("_rng") && (scope.isInRowLoop() || !plain)) {
      throw Scope.refusal(call.position(), "this draws a random number for each row");
    }
    if (plain) {
      return Reach.ofPlain(reaches);
    }
    if (scope.unit().checked().hasCallback(call)) {
      return reduction(call, reaches);
    }
    FunctionDefinition own = resolve(call.name(), call.arguments());
    if (own != null) {
      return new Statements(scope.inside(own, reaches)).resultOf(own);
    }
    Matcher density = DENSITY.matcher(call.name());
    return density.matches()
        ? density(call.position(), density.group(1), call.arguments(), reaches)
        : builtIn(call, reaches);
  }

  /** Checks {@code outcome ~ distribution(...)}, given the outcome first among the arguments. */
  void checkTilde(Position position, String distribution, List<Expression> arguments) {
    List<Reach> reaches = arguments.stream().map(new Expressions(scope)::value).toList();
    if (reaches.stream().allMatch(Reach::isPlain)) {
      return;
    }
    for (String suffix : List.of("_lpdf", "_lpmf")) {
      FunctionDefinition own = resolve(distribution + suffix, arguments);
      if (own != null) {
        new Statements(scope.inside(own, reaches)).resultOf(own);
        return;
      }
    }
    density(position, distribution, arguments, reaches);
  }

  private @Nullable FunctionDefinition resolve(String name, List<Expression> arguments) {
    List<UnsizedType> types = arguments.stream().map(scope::typeOf).toList();
    return scope.unit().checked().functions().resolve(name, types);
  }

  /** Any slices give the sum of the whole, so the function is checked on the whole. */
  private Reach reduction(Expression.Call call, List<Reach> reaches) {
    if (!call.name().startsWith("reduce_sum") || reaches.get(1) != Reach.COLUMN) {
      throw Expressions.across(call);
    }
    List<Reach> given = new ArrayList<>(List.of(Reach.COLUMN, Reach.FIRST, Reach.COUNT));
    given.addAll(reaches.subList(3, reaches.size()));
    FunctionDefinition partial = scope.unit().checked().callback(call);
    return new Statements(scope.inside(partial, given)).resultOf(partial);
  }

  private Reach density(
      Position position, String name, List<Expression> arguments, List<Reach> reaches) {
    for (int i = 0; i < arguments.size(); i++) {
      boolean vector =
          OF_VECTORS.matcher(name).matches()
              || (i == 1 && name.matches("categorical(_logit)?"))
              || (i == 2 && name.matches("ordered_(logistic|probit)"));
      boolean byRow =
          reaches.get(i) == Reach.COLUMN
              && !JOINT.matcher(name).matches()
              && (!vector || scope.typeOf(arguments.get(i)).dimensions() > 0);
      if (!byRow && reaches.get(i) != Reach.SHARED) {
        throw Scope.refusal(position, "'" + name + "' reads across rows here");
      }
    }
    return scope.sum(position);
  }

  private Reach builtIn(Expression.Call call, List<Reach> reaches) {
    String name = call.name();
    Reach first = reaches.getFirst();
    if (name.equals("row") && reaches.equals(List.of(Reach.COLUMN, Reach.INDEX))) {
      return Reach.ROW;
    }
    if (name.equals("sum") && first == Reach.SUM) {
      return first;
    }
    if (fills(name, reaches)) {
      return Reach.COLUMN;
    }
    if (!List.of(Reach.SHARED, Reach.COLUMN).containsAll(reaches)) {
      throw Expressions.across(call);
    }
    UnsizedType type = scope.typeOf(call.arguments().get(reaches.indexOf(Reach.COLUMN)));
    boolean flat = rank(type) == 1;
    if (counts(name, type)) {
      return Reach.COUNT;
    }
    if (name.equals("cols")) {
      return Reach.SHARED;
    }
    if (name.matches("sum|dot_product|dot_self|squared_distance")) {
      return scope.sum(call.position());
    }
    boolean byRow =
        switch (name) {
          case "to_vector", "to_row_vector", "to_array_1d" -> flat;
          case "to_matrix", "to_array_2d" -> !flat && reaches.size() == 1;
          case "append_col", "col", "rep_matrix", "rows_dot_product", "rows_dot_self" ->
              type != Primitive.ROW_VECTOR;
          case "diag_post_multiply" -> reaches.get(1) == Reach.SHARED;
          case "diag_pre_multiply" -> reaches.get(1) == Reach.COLUMN;
          default -> rank(scope.typeOf(call)) == rank(type) && takesScalars(call);
        };
    if (!byRow) {
      throw Expressions.across(call);
    }
    return Reach.COLUMN;
  }

  private static boolean counts(String name, UnsizedType type) {
    return switch (name) {
      case "size" -> type != Primitive.MATRIX;
      case "rows" -> type != Primitive.ROW_VECTOR;
      case "cols" -> type == Primitive.ROW_VECTOR;
      case "num_elements" -> rank(type) == 1;
      default -> false;
    };
  }

  /** Whether it makes a container with the same value for each row. */
  private static boolean fills(String name, List<Reach> reaches) {
    int size = name.matches("rep_(array|vector|row_vector|matrix)") ? 1 : 0;
    return (size == 1 || name.matches("(zeros|ones)_(int_array|array|vector|row_vector)"))
        && reaches.get(size) == Reach.COUNT
        && Collections.frequency(reaches, Reach.SHARED) == reaches.size() - 1;
  }

  /** A function of scalars that also maps containers to their like does so element by element. */
  private boolean takesScalars(Expression.Call call) {
    List<Type> scalars = Collections.nCopies(call.arguments().size(), Type.INT);
    return scope.unit().libraries().choose(call.name(), scalars) != null;
  }

  private static int rank(UnsizedType type) {
    return type.dimensions()
        + switch (type.base()) {
          case Primitive.MATRIX -> 2;
          case Primitive.VECTOR, Primitive.ROW_VECTOR -> 1;
          default -> 0;
        };
  }
}
