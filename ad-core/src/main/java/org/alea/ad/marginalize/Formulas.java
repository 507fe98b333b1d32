package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;
import org.alea.ad.passes.table.terms.Summand;

/**
 * The terms that depend on integers, each as one formula of those and of what they don't change.
 */
final class Formulas {
  private static final int LONGEST_SUM = 32;

  private final IntegerTerms program;
  private final ClosedForms forms;
  private final Set<Location> varying = new HashSet<>();
  private final UnaryOperator<Expr> opening = Graphs.rewriting(this::opened);

  Formulas(IntegerTerms program) {
    this.program = program;
    forms = new ClosedForms(program.body);
    program.varying.stream()
        .forEach(at -> varying.addAll(Dataflow.writes(List.of(program.body.get(at)))));
  }

  /**
   * Those of an outermost statement, by their statements.
   *
   * @param checks whether to give the conditions of its checks, in the place of its terms
   * @throws Obstacle if one has no formula
   */
  List<Map.Entry<Stmt, Summand>> in(int statement, boolean checks) {
    List<Map.Entry<Stmt, Summand>> found = new ArrayList<>();
    for (Occurrence it : forms.occurrences(statement)) {
      if (program.scopes.dependent.contains(it.statement())
          && program.isTerm(it.statement()) != checks) {
        Summand summand = Summand.of(it, checks ? Expr.of(1) : Expr.of(0.0));
        found.add(
            Map.entry(
                it.statement(), new Summand(summand.levels(), opening.apply(summand.term()))));
      }
    }
    Set<Location> copies = new HashSet<>();
    forms.copies().values().forEach(code -> copies.addAll(Dataflow.writes(code)));
    if (found.stream()
        .anyMatch(it -> !Collections.disjoint(copies, Dataflow.reads(it.getValue().term())))) {
      throw new Obstacle("a term reads a value that is overwritten later");
    }
    return found;
  }

  Iterations rows(List<Level> levels) {
    return forms.outermost().within(levels);
  }

  private Expr opened(Expr node) {
    Expr formula = node;
    if (node instanceof Register it && varying.contains(it)) {
      formula = forms.formula(it);
    } else if (node instanceof Load it && varying.contains(it.buffer())) {
      formula = forms.formula(it.buffer(), it.position());
    } else if (node instanceof Sum it
        && it.until().minus(it.from()).intOr(LONGEST_SUM + 1) <= LONGEST_SUM) {
      formula =
          IntStream.range(0, it.until().minus(it.from()).intOr(0))
              .mapToObj(
                  k -> Graphs.substituting(Map.of(it.index(), it.from().plus(k))).apply(it.term()))
              .reduce(it.isInteger() ? Expr.of(0) : Expr.of(0.0), Expr::plus);
    } else if (!(node instanceof Sum)
        && !(node instanceof Register it && forms.unknowns().reason(it) != null)) {
      return node;
    }
    if (formula == null || formula.equals(node)) {
      throw new Obstacle("a term has no formula");
    }
    return opening.apply(formula);
  }
}
