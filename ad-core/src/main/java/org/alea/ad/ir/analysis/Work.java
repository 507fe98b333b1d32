package org.alea.ad.ir.analysis;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/** Estimates, from the code alone, how large it is and how many operations it runs. */
public final class Work {
  /** What is assumed of a count that only a run would tell. */
  private static final double UNKNOWN_COUNT = 100;

  private Work() {}

  /** The number of statements and expression nodes. */
  public static int size(List<Stmt> block) {
    int size = 0;
    for (Stmt statement : block) {
      size += ownSize(statement);
      for (List<Stmt> inner : Stmts.blocks(statement)) {
        size += size(inner);
      }
    }
    return size;
  }

  /** The operations of one forward pass. A kernel counts a few for each element that it reads. */
  public static double operations(List<Stmt> block) {
    double total = 0;
    for (Stmt statement : block) {
      total += ownSize(statement);
      total +=
          switch (statement) {
            case Stmt.For s -> count(s.until().minus(s.from())) * operations(s.body());
            case Stmt.While s -> UNKNOWN_COUNT * operations(s.body());
            case Stmt.If s -> Math.max(operations(s.then()), operations(s.otherwise()));
            case Stmt.Call s -> elements(s) * 4;
            default -> 0;
          };
    }
    return total;
  }

  private static double elements(Stmt.Call call) {
    double elements = 0;
    for (Slice input : call.inputs()) {
      elements += count(input.length());
    }
    return elements;
  }

  private static double count(Expr count) {
    double most = count.range().max();
    return most < 1e9 ? Math.max(most, 0) : UNKNOWN_COUNT;
  }

  private static int ownSize(Stmt statement) {
    int size = 1;
    for (Expr expression : Stmts.expressions(statement)) {
      size += Graphs.nodes(expression).size();
    }
    return size;
  }
}
