package org.alea.stan.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.Statement;

/**
 * Which data each variable of a draw may depend on, judged by names alone: a variable depends on
 * all that its assignments read, and on the conditions under which they run.
 */
final class Dependence {
  private final Map<String, Set<String>> reads = new HashMap<>();
  private final Set<String> inputs = new HashSet<>();

  Dependence(Program program) {
    Outline.declarations(program.data()).forEach(each -> inputs.add(each.name()));
    Stream.of(
            program.transformedData(),
            program.parameters(),
            program.transformedParameters(),
            program.generatedQuantities())
        .flatMap(List::stream)
        .forEach(statement -> collect(statement, Set.of()));
  }

  Set<String> inputsOf(String variable) {
    Set<String> reached = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(variable));
    while (!pending.isEmpty()) {
      reads.getOrDefault(pending.pop(), Set.of()).stream()
          .filter(reached::add)
          .forEach(pending::push);
    }
    reached.retainAll(inputs);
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
