package org.alea.stan.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;

/**
 * What each variable may depend on, judged by names alone: a variable depends on all that its
 * assignments read, and on the conditions under which they run.
 */
public final class Dependence {
  /** The name under which the log density counts as a variable. */
  public static final String TARGET = "target";

  private final Map<String, Set<String>> reads = new HashMap<>();

  /** Of the variables that some statements declare or assign. */
  public Dependence(List<Statement> statements) {
    statements.forEach(statement -> collect(statement, Set.of()));
  }

  /** These variables, and all that they depend on. */
  public Set<String> sources(Collection<String> variables) {
    Set<String> reached = new HashSet<>(variables);
    Deque<String> pending = new ArrayDeque<>(variables);
    while (!pending.isEmpty()) {
      reads.getOrDefault(pending.pop(), Set.of()).stream()
          .filter(reached::add)
          .forEach(pending::push);
    }

    return reached;
  }

  private void collect(Statement statement, Set<String> conditions) {
    Set<String> read = new HashSet<>(conditions);
    // Where a loop can be left early, whatever it tests decides what the rest of it does.
    boolean leftEarly = !(statement instanceof Statement.Block) && jumps(statement);
    Consumer<Expression> note =
        expression -> {
          if (expression instanceof Expression.Variable variable) {
            read.add(variable.name());
          }
        };
    if (leftEarly || Syntax.children(statement).isEmpty()) {
      Syntax.visit(statement, note);
    } else {
      Syntax.expressions(statement).forEach(expression -> Syntax.visit(expression, note));
    }
    Set<String> written =
        switch (statement) {
          case Statement.Declaration declaration -> Set.of(declaration.name());
          case Statement.Assignment _ -> Syntax.assigned(statement);
          case Statement.Tilde _,
              Statement.TargetIncrement _,
              Statement.JacobianIncrement _,
              Statement.Call _,
              Statement.Return _ ->
              Set.of(TARGET);
          default -> Set.of();
        };
    written.forEach(name -> reads.computeIfAbsent(name, _ -> new HashSet<>()).addAll(read));
    Syntax.children(statement).forEach(child -> collect(child, read));
  }

  private static boolean jumps(Statement statement) {
    return statement instanceof Statement.Break
        || statement instanceof Statement.Continue
        || Syntax.children(statement).stream().anyMatch(Dependence::jumps);
  }
}
