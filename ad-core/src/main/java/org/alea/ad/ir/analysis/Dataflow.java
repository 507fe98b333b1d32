package org.alea.ad.ir.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/** What statements read and write. Constant buffers are left out. */
public final class Dataflow {
  private Dataflow() {}

  public static Set<Location> reads(Expr expression) {
    Set<Location> reads = new LinkedHashSet<>();
    addReads(expression, reads);
    return reads;
  }

  /** Everything that a block reads, at any depth. Adding to the target does not read it. */
  public static Set<Location> reads(List<Stmt> block) {
    Set<Location> reads = new LinkedHashSet<>();
    Stmts.visit(block, statement -> addOwnReads(statement, reads));
    return reads;
  }

  /** Everything that a block writes, at any depth. */
  public static Set<Location> writes(List<Stmt> block) {
    Set<Location> writes = new LinkedHashSet<>();
    Stmts.visit(block, statement -> writes.addAll(ownWrites(statement)));
    return writes;
  }

  /** Adds what the statement reads, apart from the statements inside it. */
  public static void addOwnReads(Stmt statement, Set<Location> reads) {
    for (Expr expression : Stmts.expressions(statement)) {
      addReads(expression, reads);
    }
    if (statement instanceof Stmt.Call call) {
      for (Slice input : call.inputs()) {
        if (!input.buffer().isConstant()) {
          reads.add(input.buffer());
        }
      }
    }
  }

  /** What the statement writes, apart from the statements inside it. */
  public static List<? extends Location> ownWrites(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s -> List.of(s.register());
      case Stmt.Store s -> List.of(s.buffer());
      case Stmt.Allocate s -> List.of(s.buffer());
      case Stmt.Accumulate s -> List.of(s.target());
      case Stmt.Call s -> s.outputs();
      case Stmt.Restore s -> s.registers();
      default -> List.<Location>of();
    };
  }

  private static void addReads(Expr expression, Set<Location> reads) {
    if (expression.isStatic()) {
      return;
    }
    for (Expr node : Graphs.nodes(expression)) {
      if (node instanceof Register register) {
        reads.add(register);
      } else if (node instanceof Load load && !load.buffer().isConstant()) {
        reads.add(load.buffer());
      }
    }
  }
}
