package org.alea.stan.prediction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.stan.analysis.Rewriting;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;

/** The copies of variables and statements that work on the fit's data. */
final class Twins {
  /** No program's own name ends in two underscores. */
  private static final String SUFFIX = "_of_the_fit__";

  private Twins() {}

  static String of(String name) {
    return name + SUFFIX;
  }

  static boolean isTwin(String name) {
    return name.endsWith(SUFFIX);
  }

  /** The statement on the twins of some variables, without what acts on anything else. */
  static Statement of(Statement statement, Set<String> twinned) {
    return switch (statement) {
      case Statement.Tilde _,
          Statement.TargetIncrement _,
          Statement.JacobianIncrement _,
          Statement.Call _,
          Statement.Return _,
          Statement.Print _,
          Statement.Reject _,
          Statement.FatalError _ ->
          Rewriting.nothing(statement);
      default -> {
        if (statement instanceof Statement.Declaration declaration) {
          twinned.add(declaration.name());
        } else if (statement instanceof Statement.For loop) {
          twinned.remove(loop.variable());
        } else if (statement instanceof Statement.ForEach loop) {
          twinned.remove(loop.variable());
        }
        Statement copy =
            Rewriting.parts(statement, node -> of(node, twinned), inner -> of(inner, twinned));
        yield copy instanceof Statement.Declaration it
            ? new Statement.Declaration(it.position(), it.type(), of(it.name()), it.initial())
            : copy;
      }
    };
  }

  static Expression of(Expression node, Set<String> twinned) {
    return Rewriting.renamed(node, name -> twinned.contains(name) ? of(name) : name);
  }

  /** The statements without the twins that are not needed, nor the control around those alone. */
  static List<Statement> pruned(List<Statement> block, Set<String> needed) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : block) {
      Statement rest = pruned(statement, needed);
      if (!(rest instanceof Statement.Block empty && empty.statements().isEmpty())) {
        kept.add(rest);
      }
    }
    return kept;
  }

  private static Statement pruned(Statement statement, Set<String> needed) {
    if (statement instanceof Statement.Block block) {
      return new Statement.Block(block.position(), pruned(block.statements(), needed));
    }
    Set<String> mentioned = new HashSet<>();
    Syntax.expressions(statement).forEach(node -> mentioned.addAll(Syntax.names(node)));
    if (statement instanceof Statement.Declaration declaration) {
      mentioned.add(declaration.name());
    }
    mentioned.removeIf(name -> !isTwin(name) || needed.contains(name));
    return mentioned.isEmpty()
        ? Rewriting.parts(statement, node -> node, inner -> pruned(inner, needed))
        : Rewriting.nothing(statement);
  }

  /** Whether any statement draws random numbers. */
  static boolean isRandom(Statement statement) {
    List<String> generators = new ArrayList<>();
    Syntax.visit(
        statement,
        node -> {
          if (node instanceof Expression.Call call && call.name().endsWith("_rng")) {
            generators.add(call.name());
          }
        });
    return !generators.isEmpty();
  }
}
