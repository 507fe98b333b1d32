package org.alea.ad.factors;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;

/** Takes out of a program what a view of it must not run. */
public final class Pruning {
  private Pruning() {}

  /** The statements without what rejects a point or prints, so that unread code can be removed. */
  public static List<Stmt> withoutRejections(List<Stmt> block) {
    return Stmts.replace(
        block,
        statement ->
            switch (statement) {
              case Stmt.Check it when it.severity() != Stmt.Severity.ERROR -> List.of();
              case Stmt.Call it when it.effect() != Stmt.Effect.NONE ->
                  List.of(
                      new Stmt.Call(
                          it.name(),
                          it.kernel(),
                          it.numbers(),
                          it.inputs(),
                          it.outputs(),
                          it.outputLengths(),
                          Stmt.Effect.NONE,
                          it.site()));
              default -> List.of(statement);
            });
  }

  /** The statements without their additions to the target. */
  public static List<Stmt> withoutTarget(List<Stmt> block) {
    return Stmts.replace(
        block, each -> each instanceof Stmt.Accumulate ? List.of() : List.of(each));
  }

  /** Whether a value is computed from a register. */
  static boolean dependsOn(Expr value, Register register, Flow flow) {
    Set<Location> seen = new HashSet<>();
    Deque<Location> pending = new ArrayDeque<>(Dataflow.reads(value));
    while (!pending.isEmpty() && !seen.contains(register)) {
      Location next = pending.pop();
      if (seen.add(next)) {
        flow.writers(next).forEach(writer -> pending.addAll(Dataflow.reads(List.of(writer))));
      }
    }
    return seen.contains(register);
  }
}
