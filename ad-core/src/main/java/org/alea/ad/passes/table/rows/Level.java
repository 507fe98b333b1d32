package org.alea.ad.passes.table.rows;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;

/** One level of a nest of loops and branches. */
public sealed interface Level {
  /** Counts from {@code from} up to, and not including, {@code until}. */
  record Loop(Index index, Expr from, Expr until) implements Level {
    public Expr count() {
      return until.minus(from);
    }
  }

  /** Keeps the iterations where the condition holds. */
  record Guard(Expr condition) implements Level {}

  /** The nest with further levels inside it. */
  static List<Level> join(List<Level> outer, List<? extends Level> inner) {
    List<Level> levels = new ArrayList<>(outer);
    levels.addAll(inner);
    return levels;
  }

  /** The nest with this level inside it. */
  default List<Level> inside(List<Level> outer) {
    return join(outer, List.of(this));
  }

  /** The bounds, or the condition. */
  default List<Expr> expressions() {
    return switch (this) {
      case Loop loop -> List.of(loop.from(), loop.until());
      case Guard guard -> List.of(guard.condition());
    };
  }
}
