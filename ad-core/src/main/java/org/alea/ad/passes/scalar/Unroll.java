package org.alea.ad.passes.scalar;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.ir.analysis.Work;
import org.jspecify.annotations.Nullable;

/**
 * Writes out loops of a few iterations, so that what they index can be hoisted or kept in
 * registers. Both limits are fixed, so code does not grow with the data.
 */
public final class Unroll {
  private static final int MOST_ITERATIONS = 16;
  private static final int MOST_NODES = 1000;

  private Unroll() {}

  public static Procedure apply(Procedure procedure) {
    return procedure.withBody(unroll(procedure.body()));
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
