package org.alea.ad.engine.emit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;

/**
 * One generated method. HotSpot does not compile a method of over 8,000 bytes, and stops inlining
 * well before that, so code is cut into routines of a bounded size. Each outermost loop gets its
 * own as well, which the JIT then compiles once and early.
 */
final class Routine {
  /** In the units of {@link #weight}, which are about three bytes. */
  private static final int LIMIT = 800;

  final String name;
  final boolean entry;
  final List<Step> steps = new ArrayList<>();

  /** The registers and indices that this routine itself uses, and those that it writes. */
  final Set<Expr> uses = new LinkedHashSet<>();

  final Set<Expr> writes = new LinkedHashSet<>();
  boolean callsRoutines;
  boolean loops;

  /** A statement with the steps of its blocks, or a call of another routine. */
  sealed interface Step {
    int weight();
  }

  record Run(Stmt statement, List<List<Step>> blocks, int weight) implements Step {}

  record Invoke(Routine routine) implements Step {
    @Override
    public int weight() {
      return 2;
    }
  }

  private Routine(String name, boolean entry, List<Step> body) {
    this.name = name;
    this.entry = entry;
    steps.addAll(body);
    survey(body);
  }

  /** Adds to {@code all} the routine with the given name, and those that it calls. */
  static void cut(String name, List<Stmt> body, List<Routine> all) {
    List<Step> steps = new ArrayList<>();
    for (Stmt statement : body) {
      Step step = step(statement, all);
      boolean loop = statement instanceof Stmt.For || statement instanceof Stmt.While;
      steps.add(loop ? outline(List.of(step), all) : step);
    }
    all.add(new Routine(name, true, fit(steps, LIMIT, all)));
  }

  private static Step step(Stmt statement, List<Routine> all) {
    int weight = weight(statement);
    List<List<Stmt>> inner = Stmts.blocks(statement);
    List<List<Step>> blocks = new ArrayList<>();
    for (List<Stmt> block : inner) {
      List<Step> steps = new ArrayList<>();
      for (Stmt each : block) {
        steps.add(step(each, all));
      }
      blocks.add(fit(steps, LIMIT / inner.size(), all));
      weight += weight(blocks.getLast());
    }
    return new Run(statement, blocks, weight);
  }

  private static List<Step> fit(List<Step> steps, int limit, List<Routine> all) {
    if (weight(steps) <= limit) {
      return steps;
    }
    List<Step> calls = new ArrayList<>();
    int start = 0;
    int weight = 0;
    for (int i = 0; i < steps.size(); i++) {
      if (i > start && weight + steps.get(i).weight() > LIMIT) {
        calls.add(outline(steps.subList(start, i), all));
        start = i;
        weight = 0;
      }
      weight += steps.get(i).weight();
    }
    calls.add(outline(steps.subList(start, steps.size()), all));
    return fit(calls, limit, all);
  }

  private static Step outline(List<Step> steps, List<Routine> all) {
    all.add(new Routine("part" + all.size(), false, steps));
    return new Invoke(all.getLast());
  }

  private static int weight(List<Step> steps) {
    int weight = 0;
    for (Step step : steps) {
      weight += step.weight();
    }
    return weight;
  }

  private static int weight(Stmt statement) {
    List<Expr> expressions = Stmts.expressions(statement);
    boolean simple = statement instanceof Stmt.Assign || statement instanceof Stmt.Store;
    int weight = simple ? 1 : 5 + 2 * expressions.size();
    if (statement instanceof Stmt.Restore restore) {
      weight += 3 * restore.registers().size();
    }
    for (Expr expression : expressions) {
      weight += weight(expression);
    }
    return weight;
  }

  private static int weight(Expr tree) {
    int weight = 1;
    for (Expr operand : tree.operands()) {
      weight += weight(operand);
    }
    return weight;
  }

  private void survey(List<Step> body) {
    for (Step step : body) {
      if (step instanceof Run run) {
        survey(run.statement());
        run.blocks().forEach(this::survey);
      } else {
        callsRoutines = true;
      }
    }
  }

  private void survey(Stmt statement) {
    loops |= statement instanceof Stmt.For || statement instanceof Stmt.While;
    if (statement instanceof Stmt.For loop) {
      writes.add(loop.index());
      uses.add(loop.index());
    }
    for (Location location : Dataflow.ownWrites(statement)) {
      if (location instanceof Register register) {
        writes.add(register);
        uses.add(register);
      }
    }
    for (Expr expression : Stmts.expressions(statement)) {
      for (Expr node : Graphs.nodes(expression)) {
        if (node instanceof Register || node instanceof Index) {
          uses.add(node);
        }
      }
    }
  }
}
