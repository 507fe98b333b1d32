package org.alea.ad.passes.table.symbolic;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;

/** Finds the formula of one element of a buffer. */
final class Elements {
  private final Iterations outermost;
  private final Unknowns unknowns;

  Elements(Iterations outermost, Unknowns unknowns) {
    this.outermost = outermost;
    this.unknowns = unknowns;
  }

  /** The element at a position, as read in each iteration of the levels. */
  Expr read(Content content, boolean integer, Expr position, List<Level> levels) {
    return switch (content) {
      case Content.Stable stable -> stable.buffer().at(position);
      case Content.Unset _ -> integer ? Expr.of(Integer.MIN_VALUE) : Expr.of(Double.NaN);
      case Content.Opaque opaque -> unknowns.create(integer, opaque.reason());
      case Content.Carried carried -> {
        carried.reads().add(new Access(levels, position));
        yield read(carried.before(), integer, position, levels);
      }
      case Content.Layer layer -> read(layer, integer, position, levels);
    };
  }

  private Expr read(Content.Layer layer, boolean integer, Expr position, List<Level> levels) {
    Inverse.Iteration iteration;
    try {
      iteration = layer.inverse(outermost).at(position);
    } catch (Obstacle obstacle) {
      return unknowns.create(integer, obstacle.reason());
    }
    Substitution there = new Substitution(iteration.counters());
    Expr stored = iteration.exists();
    for (Level level : layer.store().levels()) {
      if (level instanceof Level.Guard guard) {
        stored = stored.and(there.apply(guard.condition()));
      }
    }
    if (stored.is(0)) {
      return read(layer.below(), integer, position, levels);
    }
    Expr value = there.apply(layer.value());
    if (stored.is(1)) {
      return value;
    }
    List<Level> missed = new Level.Guard(stored.not()).inside(levels);
    return Expr.select(stored, value, read(layer.below(), integer, position, missed));
  }
}
