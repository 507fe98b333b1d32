package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;
import org.alea.ad.passes.table.terms.Summand;

/**
 * The checks inside loops, which would keep those loops running beside their tables. One on data is
 * made now. One on parameters becomes the guard of a table, which then gives NaN; the program as
 * written says why.
 */
final class LoopChecks {
  private static final int FEWEST_TIMES = 32;
  private static final int FEWEST_TIMES_IF_IMPLIED = 4;

  private final ClosedForms forms;
  private final List<Stmt> settled = new ArrayList<>();
  private final Map<StmtOccurrences, List<Summand>> open = new LinkedHashMap<>();
  private final Set<Summand> guarded = new HashSet<>();

  LoopChecks(ClosedForms forms, List<StmtOccurrences> statements) {
    this.forms = forms;
    for (StmtOccurrences statement : statements) {
      if (statement.source() instanceof Stmt.Check check && isRepeated(statement)) {
        List<Summand> left = new ArrayList<>();
        for (Occurrence occurrence : statement.occurrences()) {
          Summand summand = Summand.of(occurrence, Expr.of(1));
          if (check.severity() != Stmt.Severity.REJECT_NON_FINITE && !holdsOnData(summand)) {
            left.add(summand);
          }
        }
        if (left.isEmpty()) {
          settled.add(check);
        } else if (check.severity() == Stmt.Severity.REJECT
            && left.stream().noneMatch(summand -> summand.term().isStatic())) {
          open.put(statement, left);
        }
      }
    }
  }

  /** A check that runs only a few times is cheap where it stands, and fails at once there. */
  private static boolean isRepeated(StmtOccurrences statement) {
    double times = 0;
    for (Occurrence occurrence : statement.occurrences()) {
      double own = 1;
      for (Level level : occurrence.levels()) {
        own *= level instanceof Level.Loop loop ? loop.count().intOr(FEWEST_TIMES) : 1;
      }
      times += own;
    }
    boolean nonFinite =
        ((Stmt.Check) statement.source()).severity() == Stmt.Severity.REJECT_NON_FINITE;
    return times >= (nonFinite ? FEWEST_TIMES_IF_IMPLIED : FEWEST_TIMES);
  }

  private boolean holdsOnData(Summand summand) {
    try {
      return summand.term().isStatic()
          && forms
              .outermost()
              .within(pruned(summand).levels())
              .evaluate(summand.term().truth())
              .isWithin(1, 1);
    } catch (Obstacle _) {
      return false;
    }
  }

  /** The check without the loops that only repeat it. */
  private static Summand pruned(Summand summand) {
    SequencedSet<Expr> read = Graphs.nodes(summand.term());
    List<Level> levels = new ArrayList<>();
    for (Level level : summand.levels().reversed()) {
      if (!(level instanceof Level.Loop loop)
          || read.contains(loop.index())
          || loop.count().intOr(0) < 1) {
        levels.addFirst(level);
        level.expressions().forEach(expression -> Graphs.collect(expression, read));
      }
    }
    return new Summand(levels, summand.term());
  }

  private Stream<Summand> over(List<Level> levels) {
    return open.values().stream()
        .flatMap(List::stream)
        .filter(check -> check.levels().equals(levels) && !guarded.contains(check))
        .filter(check -> pruned(check).levels().equals(levels));
  }

  /** What must hold in each row of a table with these levels. */
  Expr guard(List<Level> levels) {
    return over(levels).map(Summand::term).distinct().reduce(Expr.of(1), Expr::and);
  }

  /** Notes that a table now has the guard for these levels. */
  void cover(List<Level> levels) {
    guarded.addAll(over(levels).toList());
  }

  /** The checks that are known to hold, or that a term's value makes anyway. */
  List<Stmt> settled() {
    return settled;
  }

  /** The other checks on parameters, each with the conditions that no table guards. */
  void forEachOpen(BiConsumer<Stmt.Check, List<Summand>> action) {
    open.forEach(
        (statement, summands) ->
            action.accept(
                (Stmt.Check) statement.source(),
                summands.stream()
                    .filter(s -> !guarded.contains(s))
                    .map(LoopChecks::pruned)
                    .distinct()
                    .toList()));
  }
}
