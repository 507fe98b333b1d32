package org.alea.stan.prediction;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Rewriting;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Statement;

/**
 * Writes each statement of a scope twice: its twin on the fit's data, and then itself on the new.
 * The two share control that the rows don't decide. A loop over the rows runs once for each.
 */
final class LockStep {
  final Summaries summaries;

  /** The variables that have no meaning for new rows, each with the place that makes it so. */
  final Map<String, Position> undecided = new LinkedHashMap<>();

  private final Findings findings;
  private final RowShapes shapes;
  private final Dependence dependence;
  private final Set<String> changed;
  private final Predicate<String> fitted;
  private final Set<String> parameterSizes = new HashSet<>();
  private final Set<String> integers = new HashSet<>();

  /**
   * Starts a scope.
   *
   * @param changed the inputs or arguments whose values are not the fit's
   * @param fitted whether the density depends on a variable
   */
  LockStep(
      Findings findings,
      RowShapes shapes,
      Dependence dependence,
      Set<String> changed,
      Predicate<String> fitted,
      Set<String> parameters) {
    this.findings = findings;
    this.shapes = shapes;
    this.dependence = dependence;
    this.changed = changed;
    this.fitted = fitted;
    summaries =
        new Summaries(
            findings,
            shapes,
            new HashSet<>(changed),
            name -> dependsOn(name, changed),
            name -> !dependsOn(name, parameters));
  }

  /** Notes the integers that decide the parameters' sizes, and so can't follow the new rows. */
  void fix(Set<String> sizes) {
    parameterSizes.addAll(sizes);
  }

  private boolean dependsOn(String name, Set<String> sources) {
    return !Collections.disjoint(dependence.sources(List.of(name)), sources);
  }

  List<Statement> block(List<Statement> statements) {
    List<Statement> both = new ArrayList<>();
    statements.forEach(statement -> both.addAll(pair(statement)));
    return both;
  }

  private List<Statement> pair(Statement statement) {
    if (statement instanceof Statement.Block block) {
      return List.of(new Statement.Block(block.position(), block(block.statements())));
    }
    if (isShared(statement)) {
      enter(statement);
      return List.of(Rewriting.parts(statement, node -> node, inner -> single(pair(inner), inner)));
    }
    List<Statement> both = new ArrayList<>(List.of(Twins.of(statement, summaries.twinned)));
    Set<String> written = outerWrites(statement);
    boolean random = Twins.isRandom(statement);
    if (random) {
      written.forEach(name -> findings.random.add(Twins.of(name)));
    }
    if (statement instanceof Statement.Declaration it) {
      enter(it);
      boolean copied = it.initial() != null && keepsFitsValue(it.name(), random, it.position());
      Expression twin = new Expression.Variable(it.position(), Twins.of(it.name()));
      both.add(
          copied
              ? new Statement.Declaration(it.position(), it.type(), it.name(), twin)
              : alone(it, false));
      return both;
    }
    List<String> kept =
        written.stream()
            .filter(name -> keepsFitsValue(name, random, statement.position()))
            .toList();
    boolean simple = statement instanceof Statement.Assignment;
    if (!random && !(simple && kept.size() == written.size())) {
      Set<String> outside = Set.copyOf(summaries.unmatched);
      summaries.unmatched.addAll(simple ? Set.of() : written);
      // An assignment may summarize what it overwrites, so it reads the twin before that changes.
      both.add(simple ? 0 : 1, alone(statement, !simple));
      summaries.unmatched.retainAll(outside);
    }
    for (String name : kept) {
      Position at = statement.position();
      both.add(
          new Statement.Assignment(
              at,
              new Expression.Variable(at, name),
              null,
              new Expression.Variable(at, Twins.of(name))));
    }
    return both;
  }

  private static Statement single(List<Statement> statements, Statement original) {
    return statements.size() == 1
        ? statements.getFirst()
        : new Statement.Block(original.position(), statements);
  }

  /** The variables that a statement writes and that outlive it. */
  private static Set<String> outerWrites(Statement statement) {
    if (statement instanceof Statement.Declaration declaration) {
      return Set.of(declaration.name());
    }
    Set<String> written = new TreeSet<>(Syntax.assigned(statement));
    Deque<Statement> inside = new ArrayDeque<>(Syntax.children(statement));
    while (!inside.isEmpty()) {
      if (inside.peek() instanceof Statement.Declaration local) {
        written.remove(local.name());
      }
      inside.addAll(Syntax.children(inside.pop()));
    }
    return written;
  }

  private boolean keepsFitsValue(String name, boolean random, Position at) {
    boolean hasRows = shapes.axis(name) != RowShapes.NONE;
    if (random && hasRows) {
      undecided.putIfAbsent(name, at);
    }
    if (random || hasRows) {
      return !hasRows;
    }
    return fitted.test(name)
        && shapes.comesFromRows(name)
        && !dependsOn(name, summaries.unmatched)
        && (!integers.contains(name) || parameterSizes.contains(name));
  }

  /** Whether this is a loop or a branch that both copies take alike, and not over the rows. */
  private boolean isShared(Statement statement) {
    if (!(statement instanceof Statement.For
        || statement instanceof Statement.If
        || statement instanceof Statement.Profile)) {
      return false;
    }
    for (Expression control : Syntax.expressions(statement)) {
      Set<String> names = Syntax.names(control);
      boolean differs = names.stream().anyMatch(name -> dependsOn(name, changed));
      if (differs && !isFixedCount(control)) {
        return false;
      }
    }
    List<Expression> rows = new ArrayList<>();
    if (statement instanceof Statement.For loop) {
      Syntax.visit(
          loop,
          node -> {
            Expression index = shapes.rowIndex(node);
            if (index != null && Syntax.reads(index, Set.of(loop.variable()))) {
              rows.add(node);
            }
          });
    }
    return rows.isEmpty();
  }

  /** Such as the number of columns, which the new rows leave as it is. */
  private boolean isFixedCount(Expression control) {
    return switch (control) {
      case Expression.Call it -> it.name().matches("cols|rows|size") && !shapes.isCount(it);
      case Expression.Variable it -> parameterSizes.contains(it.name());
      default -> false;
    };
  }

  /** Notes a variable of an earlier block. */
  void declare(Statement.Declaration declaration) {
    enter(declaration);
  }

  /** Notes what a statement declares. */
  private void enter(Statement statement) {
    switch (statement) {
      case Statement.Declaration it -> {
        shapes.declare(it);
        integers.remove(it.name());
        if (it.type().unsized().base() == BaseType.INT) {
          integers.add(it.name());
        }
        Expression initial = it.initial();
        if (it.type().unsized() == BaseType.INT && shapes.comesFromRows(it.name())) {
          if (initial != null && isFixedCount(initial)) {
            parameterSizes.add(it.name());
          } else if (!parameterSizes.contains(it.name()) && summaries.unmatched.isEmpty()) {
            shapes.addCount(it.name());
          }
        }
      }
      case Statement.For it -> shapes.addCounter(it.variable());
      case Statement.ForEach it -> shapes.addCounter(it.variable());
      default -> {}
    }
  }

  /**
   * The statement for the new rows, with no twin beside it.
   *
   * @param inLoop whether it is, or is inside, a statement whose twin has already ended
   */
  Statement alone(Statement statement, boolean inLoop) {
    if (inLoop) {
      enter(statement);
      if (statement instanceof Statement.Declaration it) {
        summaries.unmatched.add(it.name());
      } else if (statement instanceof Statement.ForEach it) {
        summaries.unmatched.add(it.variable());
      } else if (statement instanceof Statement.For it && shapes.isCount(it.to())) {
        summaries.unmatched.add(it.variable());
      }
    }
    if (!Syntax.children(statement).isEmpty()) {
      return Rewriting.parts(statement, node -> node, inner -> alone(inner, true));
    }
    Set<String> written = outerWrites(statement);
    boolean read =
        written.isEmpty() ? fitted.test(Dependence.TARGET) : written.stream().anyMatch(fitted);
    summaries.mixing = null;
    Statement rewritten = simple(statement, read);
    Position mixing = summaries.mixing;
    if (mixing == null
        && !(Twins.isRandom(statement) && written.stream().anyMatch(undecided::containsKey))) {
      return rewritten;
    }
    for (String name : written.isEmpty() ? Set.of(Dependence.TARGET) : written) {
      undecided.putIfAbsent(name, mixing == null ? statement.position() : mixing);
    }
    return statement instanceof Statement.Declaration it
        ? new Statement.Declaration(it.position(), it.type(), it.name(), null)
        : Rewriting.nothing(statement);
  }

  private Statement simple(Statement statement, boolean read) {
    Position at = statement.position();
    return switch (statement) {
      case Statement.Declaration it -> {
        Expression initial = it.initial();
        yield initial == null || integers.contains(it.name())
            ? it
            : new Statement.Declaration(at, it.type(), it.name(), summaries.rewrite(initial, read));
      }
      case Statement.Assignment it ->
          integers.contains(Syntax.root(it.target()))
              ? it
              : new Statement.Assignment(
                  at, it.target(), it.operator(), summaries.rewrite(it.value(), read));
      case Statement.TargetIncrement it ->
          new Statement.TargetIncrement(at, summaries.term(it.value()));
      case Statement.Tilde it ->
          Rewriting.parts(
              it, node -> node == it.outcome() ? node : summaries.rewrite(node, true), s -> s);
      case Statement.Return _ ->
          Rewriting.parts(statement, node -> summaries.rewrite(node, read), s -> s);
      default -> statement;
    };
  }
}
