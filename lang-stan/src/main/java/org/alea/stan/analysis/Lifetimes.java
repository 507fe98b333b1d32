package org.alea.stan.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;

/** Which statements of a block assign each variable. */
public final class Lifetimes {
  private final List<Statement> statements;
  private final Map<String, List<Integer>> assignments = new HashMap<>();

  public Lifetimes(List<Statement> statements) {
    this.statements = statements;
    if (statements.stream().anyMatch(Statement.Declaration.class::isInstance)) {
      for (int i = 0; i < statements.size(); i++) {
        for (String name : Syntax.assigned(statements.get(i))) {
          assignments.computeIfAbsent(name, _ -> new ArrayList<>()).add(i);
        }
      }
    }
  }

  /** Whether a variable is assigned after the statement at a position. */
  public Predicate<String> assignedAfter(int position) {
    return name -> assignments.containsKey(name) && assignments.get(name).getLast() > position;
  }

  /** Whether a variable has one assignment, which is of all of it and is not nested in another. */
  public boolean isDefinedOnce(String name) {
    List<Integer> positions = assignments.getOrDefault(name, List.of());
    return positions.size() == 1
        && statements.get(positions.getFirst()) instanceof Statement.Assignment assignment
        && assignment.target() instanceof Expression.Variable
        && assignment.operator() == null;
  }
}
