package org.alea.spark.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.model.StanProgram;
import org.jspecify.annotations.Nullable;

/** What is known at one place in a block or a function. */
final class DependenceScope {
  private final StanProgram unit;
  private final Map<String, RowDependence> variables = new HashMap<>();
  private final List<FunctionDefinition> callers;
  private boolean allowsSums;
  private @Nullable Set<String> outsideLoop;

  DependenceScope(StanProgram unit) {
    this(unit, List.of());
  }

  private DependenceScope(StanProgram unit, List<FunctionDefinition> callers) {
    this.unit = unit;
    this.callers = callers;
  }

  /** The scope of a function's body, called from here. */
  DependenceScope inside(FunctionDefinition function, List<RowDependence> arguments) {
    if (callers.contains(function)) {
      throw refusal(function.position(), "'" + function.name() + "' recurses over the rows");
    }
    DependenceScope scope =
        new DependenceScope(unit, Stream.concat(callers.stream(), Stream.of(function)).toList());
    scope.allowsSums = allowsSums;
    for (int i = 0; i < arguments.size(); i++) {
      scope.set(function.parameters().get(i).name(), arguments.get(i));
    }
    if (isInRowLoop()) {
      scope.outsideLoop = Set.of();
    }
    return scope;
  }

  static StanException refusal(Position position, String what) {
    return new StanException(position, what + ", so the rows can't be split among executors");
  }

  StanProgram unit() {
    return unit;
  }

  UnsizedType typeOf(Expression expression) {
    return unit.checked().typeOf(expression);
  }

  /** A variable's dependence. The name of a function is shared. */
  RowDependence of(String variable) {
    return variables.getOrDefault(variable, RowDependence.SHARED);
  }

  void set(String variable, RowDependence dependence) {
    variables.put(variable, dependence);
  }

  void forgetAllBut(Set<String> names) {
    variables.keySet().retainAll(names);
  }

  Set<String> names() {
    return Set.copyOf(variables.keySet());
  }

  /** A sum over the rows of one executor is a part of the target, but is not the data's sum. */
  void allowSums() {
    allowsSums = true;
  }

  RowDependence sum(Position position) {
    if (!allowsSums) {
      throw refusal(position, "transformed data reads across rows here");
    }
    return RowDependence.SUM;
  }

  boolean isInRowLoop() {
    return outsideLoop != null;
  }

  /** Whether a variable keeps its value from one row to the next. */
  boolean outlivesRow(String variable) {
    return outsideLoop != null && outsideLoop.contains(variable);
  }

  /** Checks a loop's body twice, the second time with what the first left behind. */
  void overRows(Position position, String variable, RowDependence dependence, Runnable body) {
    if (isInRowLoop()) {
      throw refusal(position, "this loop over the rows is inside another");
    }
    Set<String> outside = names();
    outsideLoop = outside;
    for (int pass = 0; pass < 2; pass++) {
      set(variable, dependence);
      body.run();
      forgetAllBut(outside);
      variables.replaceAll((_, left) -> left == RowDependence.ROW ? RowDependence.CARRIED : left);
    }
    outsideLoop = null;
  }
}
