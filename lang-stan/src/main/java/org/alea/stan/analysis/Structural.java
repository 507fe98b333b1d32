package org.alea.stan.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.Statement;

/** Finds the data that gives a program its shape, and so must be known while it is lowered. */
public final class Structural {
  private Structural() {}

  /** The variables on which some size or the bound of some loop depends. */
  public static Set<String> names(Program program) {
    List<Statement> all =
        Syntax.concatenated(
            List.of(
                program.data(),
                program.transformedData(),
                program.parameters(),
                program.transformedParameters(),
                program.model()));
    Set<String> names = new HashSet<>();
    Deque<Statement> pending = new ArrayDeque<>(all);
    while (!pending.isEmpty()) {
      Statement statement = pending.pop();
      pending.addAll(Syntax.children(statement));
      if (statement instanceof Statement.Declaration declaration) {
        Syntax.sizes(declaration.type()).forEach(size -> names.addAll(Syntax.names(size)));
      } else if (statement instanceof Statement.For) {
        Syntax.expressions(statement).forEach(bound -> names.addAll(Syntax.names(bound)));
      }
    }
    return names;
  }

  /** The variables that are, or are indexed to give, the outcome of a density. */
  public static Set<String> outcomes(Program program) {
    Set<String> names = new HashSet<>();
    Deque<Statement> pending =
        new ArrayDeque<>(Syntax.joined(program.transformedParameters(), program.model()));
    while (!pending.isEmpty()) {
      Statement statement = pending.pop();
      pending.addAll(Syntax.children(statement));
      if (statement instanceof Statement.Tilde tilde) {
        names.add(String.valueOf(Syntax.root(tilde.outcome())));
      }
      for (Expression own : Syntax.expressions(statement)) {
        Syntax.visit(
            own,
            node -> {
              if (node instanceof Expression.Call call && call.conditioned()) {
                names.add(String.valueOf(Syntax.root(call.arguments().getFirst())));
              }
            });
      }
    }
    return names;
  }

  /** The variables that some branch tests. */
  public static Set<String> switches(Program program) {
    Set<String> names = new HashSet<>();
    Deque<Statement> pending =
        new ArrayDeque<>(Syntax.joined(program.transformedParameters(), program.model()));
    while (!pending.isEmpty()) {
      Statement statement = pending.pop();
      pending.addAll(Syntax.children(statement));
      if (statement instanceof Statement.If branch) {
        names.addAll(Syntax.names(branch.condition()));
      }
    }
    return names;
  }
}
