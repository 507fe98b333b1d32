package org.alea.ad.passes.scalar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.ir.analysis.Work;
import org.jspecify.annotations.Nullable;

/**
 * Writes out loops of a few iterations, so that what they index can be hoisted or kept in
 * registers. Both limits are fixed, so code does not grow with the data. A long sum inside another
 * loop takes four terms at a time, so that each addition need not wait for the last.
 */
public final class Unroll {
  private static final int MOST_ITERATIONS = 16;
  private static final int MOST_NODES = 1000;

  private static final int LONG_SUM = 24;
  private static final int SMALL_TERM = 24;

  private Unroll() {}

  public static Procedure apply(Procedure procedure) {
    return procedure.withBody(widen(unroll(procedure.body()), false));
  }

  private static List<Stmt> widen(List<Stmt> block, boolean inLoop) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      if (inLoop
          && statement instanceof Stmt.For loop
          && loop.until().minus(loop.from()).range().max() >= LONG_SUM
          && loop.body().size() == 1
          && loop.body().getFirst() instanceof Stmt.Assign(Register total, Apply sum)
          && sum.is(Op.ADD)
          && !total.isInteger()
          && sum.operand(0).equals(total)
          && Graphs.nodes(sum).size() <= SMALL_TERM
          && Stream.of(sum.operand(1), loop.from(), loop.until())
              .noneMatch(it -> Dataflow.reads(it).contains(total))) {
        result.addAll(byFours(loop, total, sum.operand(1)));
      } else {
        result.add(
            Stmts.mapBlocks(
                statement, inner -> widen(inner, inLoop || !(statement instanceof Stmt.If))));
      }
    }
    return result;
  }

  private static List<Stmt> byFours(Stmt.For loop, Register total, Expr term) {
    Expr fours = Op.QUOTIENT.of(loop.until().minus(loop.from()).max(Expr.of(0)), Expr.of(4));
    Index four = new Index(Expr.of(0), fours);
    Expr[] terms = new Expr[4];
    Arrays.setAll(
        terms,
        k ->
            Graphs.substituting(Map.of(loop.index(), loop.from().plus(four.times(4)).plus(k)))
                .apply(term));
    Expr sum = total.plus(terms[0].plus(terms[1]).plus(terms[2].plus(terms[3])));
    return List.of(
        new Stmt.For(four, Expr.of(0), fours, List.of(new Stmt.Assign(total, sum))),
        new Stmt.For(loop.index(), loop.from().plus(fours.times(4)), loop.until(), loop.body()));
  }

  private static List<Stmt> unroll(List<Stmt> block) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      List<Stmt> written = statement instanceof Stmt.For loop ? writeOut(loop) : null;
      if (written != null) {
        result.addAll(written);
      } else {
        result.add(Stmts.mapBlocks(statement, Unroll::unroll));
      }
    }
    return result;
  }

  private static @Nullable List<Stmt> writeOut(Stmt.For loop) {
    if (!(loop.from() instanceof Constant from && loop.until() instanceof Constant until)) {
      return null;
    }
    double iterations = until.value() - from.value();
    if (iterations > MOST_ITERATIONS || iterations * Work.size(loop.body()) > 2 * MOST_NODES) {
      return null;
    }
    List<Stmt> written = new ArrayList<>();
    int size = 0;
    for (int i = (int) from.value(); i < until.value() && size <= MOST_NODES; i++) {
      Map<Expr, Expr> counter = Map.of(loop.index(), Expr.of(i));
      List<Stmt> iteration = unroll(Stmts.rewrite(loop.body(), Graphs.substituting(counter)));
      size += Work.size(iteration);
      written.addAll(iteration);
    }
    return size <= MOST_NODES ? written : null;
  }
}
