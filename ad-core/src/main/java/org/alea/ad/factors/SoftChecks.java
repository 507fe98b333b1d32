package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;

/** Code that asks whether its checks hold, and does not fail. */
public final class SoftChecks {
  private SoftChecks() {}

  /** The block, which sets {@code valid} to 0 at a failed check and runs nothing after it. */
  public static List<Stmt> of(List<Stmt> block, Register valid) {
    List<Stmt> rest = List.of();
    for (Stmt statement : block.reversed()) {
      List<Stmt> from = new ArrayList<>();
      if (statement instanceof Stmt.Check check) {
        from.add(new Stmt.If(check.condition(), rest, List.of(new Stmt.Assign(valid, Expr.of(0)))));
      } else if (Stmts.any(List.of(statement), Stmt.Check.class::isInstance)) {
        from.add(Stmts.mapBlocks(statement, inner -> inside(statement, inner, valid)));
        from.add(new Stmt.If(valid.truth(), rest, List.of()));
      } else {
        from.add(statement);
        from.addAll(rest);
      }
      rest = from;
    }
    return rest;
  }

  private static List<Stmt> inside(Stmt statement, List<Stmt> block, Register valid) {
    List<Stmt> stop =
        statement instanceof Stmt.While loop
            ? List.of(new Stmt.Assign(loop.condition(), Expr.of(0)))
            : List.of();
    return statement instanceof Stmt.For || statement instanceof Stmt.While
        ? List.of(new Stmt.If(valid.truth(), of(block, valid), stop))
        : of(block, valid);
  }
}
