package org.alea.stan.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.UnsizedType;

/** Checks assignments: what may be written, and with which type. */
final class AssignmentChecker {
  private final Environment environment;
  private final ExpressionChecker expressions;

  AssignmentChecker(Environment environment, ExpressionChecker expressions) {
    this.environment = environment;
    this.expressions = expressions;
  }

  void check(Statement.Assignment assignment, Context context) {
    UnsizedType target = expressions.check(assignment.target(), context).type();
    List<Expression> places = new ArrayList<>();
    unpack(assignment.target(), places);
    for (Expression place : places) {
      requireWritable(root(place), context);
      requireSingleOuterIndices(place);
    }
    if (places.size() > 1) {
      requireIndependent(places);
    }
    UnsizedType value = expressions.check(assignment.value(), context).type();
    Operator operator = assignment.operator();
    if (operator != null) {
      expressions.operators.compound(assignment.position(), operator, target, value);
    } else if (!Promotion.allows(value, target)) {
      String name = places.size() == 1 ? "\"" + root(places.getFirst()).name() + "\"" : "the tuple";
      boolean whole = places.size() > 1 || places.getFirst() instanceof Expression.Variable;
      throw mismatch(assignment.value(), whole ? name : "this part of " + name, target, value);
    }
  }

  static StanException mismatch(Expression value, String target, UnsizedType to, UnsizedType from) {
    return new StanException(
        value.position(), "expected " + to + " to assign to " + target + ", but found " + from);
  }

  private static void unpack(Expression target, List<Expression> places) {
    if (target instanceof Expression.TupleLiteral tuple) {
      tuple.slots().forEach(slot -> unpack(slot, places));
    } else {
      places.add(target);
    }
  }

  /** The variable that a place is part of. The parser admits no other kind of place. */
  private static Expression.Variable root(Expression place) {
    return place instanceof Expression.Variable variable
        ? variable
        : root(place.children().getFirst());
  }

  private void requireWritable(Expression.Variable variable, Context context) {
    Scope.Symbol symbol = expressions.symbol(variable);
    String reason =
        switch (symbol.role()) {
          case FUNCTION_ARGUMENT -> "a function's argument; copy it to a local variable";
          case LOOP_VARIABLE -> "a loop's variable";
          case BLOCK_VARIABLE ->
              symbol.block() == context.block()
                  ? ""
                  : "declared in the " + symbol.block() + " block";
          case LOCAL -> "";
        };
    if (!reason.isEmpty()) {
      throw new StanException(
          variable.position(), "cannot assign to \"" + variable.name() + "\", which is " + reason);
    }
  }

  /** In {@code a[i][j] = x}, only the last brackets may hold ranges or arrays of indices. */
  private void requireSingleOuterIndices(Expression place) {
    for (Expression part = place;
        !(part instanceof Expression.Variable);
        part = part.children().getFirst()) {
      if (part instanceof Expression.Indexed outer
          && outer.container() instanceof Expression.Indexed inner
          && !inner.indices().stream().allMatch(this::isSingle)) {
        throw new StanException(
            outer.position(),
            "a range or an array of indices on the left of an assignment cannot be indexed again;"
                + " put all the indices in one pair of brackets");
      }
    }
  }

  private boolean isSingle(Index index) {
    return index instanceof Index.Single(Expression value)
        && environment.findings.typeOf(value) == BaseType.INT;
  }

  /** Unpacking a tuple must give the same result in whichever order its slots are written. */
  private static void requireIndependent(List<Expression> places) {
    Set<String> written = new HashSet<>();
    Set<String> paths = new HashSet<>();
    Set<String> enclosing = new HashSet<>();
    for (Expression place : places) {
      String name = root(place).name();
      written.add(name);
      List<String> path = path(place);
      if (enclosing.contains(path.getLast()) || path.stream().anyMatch(paths::contains)) {
        throw new StanException(
            place.position(), "\"" + name + "\" is assigned more than once in this unpacking");
      }
      paths.add(path.getLast());
      enclosing.addAll(path);
    }
    for (Expression place : places) {
      for (Expression part = place;
          !(part instanceof Expression.Variable);
          part = part.children().getFirst()) {
        part.children().stream().skip(1).forEach(index -> requireUnread(index, written));
      }
    }
  }

  /** A place's variable and each slot on the way to it, with indices left out: x, x.1, x.1.2. */
  private static List<String> path(Expression place) {
    if (place instanceof Expression.Variable variable) {
      return new ArrayList<>(List.of(variable.name()));
    }
    List<String> path = path(place.children().getFirst());
    if (place instanceof Expression.Projection projection) {
      path.add(path.getLast() + "." + projection.slot());
    }
    return path;
  }

  private static void requireUnread(Expression index, Set<String> written) {
    if (index instanceof Expression.Variable variable && written.contains(variable.name())) {
      throw new StanException(
          index.position(),
          "\""
              + variable.name()
              + "\" is assigned in this unpacking, so it cannot be an index in it");
    }
    for (Expression child : index.children()) {
      requireUnread(child, written);
    }
  }
}
