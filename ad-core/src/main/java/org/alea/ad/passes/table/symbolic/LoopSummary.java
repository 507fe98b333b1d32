package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Consumer;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;

/**
 * Finds what a whole loop does from one iteration with a symbolic counter. It first assumes that
 * iterations are independent, and runs the iteration again for each assumption that proves wrong.
 */
final class LoopSummary {
  private final Iterations outermost;
  private final Unknowns unknowns;
  private final Level.Loop loop;
  private final List<Level> outer;
  private final State before;
  private final Readers.Writes writes;
  private final Map<Register, Register> carried = new HashMap<>();
  private final Map<Register, Expr> counted = new HashMap<>();
  private final Map<Register, Expr> totals = new HashMap<>();
  private final Set<Buffer> recurrent = new HashSet<>();
  private boolean complete = true;

  LoopSummary(
      Iterations outermost,
      Unknowns unknowns,
      Level.Loop loop,
      List<Level> outer,
      State before,
      Readers.Writes writes) {
    this.outermost = outermost;
    this.unknowns = unknowns;
    this.loop = loop;
    this.outer = outer;
    this.before = before;
    this.writes = writes;
  }

  /** Whether nothing that matters was lost to a dependence between this loop's iterations. */
  boolean isComplete() {
    return complete;
  }

  /** The state after the loop, as a fork of the one before it. */
  State find(Consumer<State> body) {
    while (true) {
      State start = start();
      State end = start.fork();
      body.accept(end);
      Map<Buffer, Overlaps> overlaps = overlaps(start, end);
      boolean wrong = false;
      for (Map.Entry<Buffer, Overlaps> entry : overlaps.entrySet()) {
        wrong |= entry.getValue() == Overlaps.CARRIES && recurrent.add(entry.getKey());
      }
      if (findCounters(end)) {
        recurrent.clear(); // Positions that were unknown may now be known.
      } else if (!wrong) {
        return finish(start, end, overlaps);
      }
    }
  }

  private State start() {
    State start = before.fork();
    for (Location location : writes.all()) {
      String reason = Unknowns.carried(location);
      switch (location) {
        case Register register -> {
          Expr symbol =
              carried.computeIfAbsent(register, r -> unknowns.create(r.isInteger(), reason));
          start.set(register, counted.getOrDefault(register, symbol));
        }
        case Buffer buffer ->
            start.set(
                buffer,
                recurrent.contains(buffer)
                    ? new Content.Opaque(reason)
                    : new Content.Carried(before.content(buffer)));
      }
    }
    return start;
  }

  /** Gives a formula to each integer that the data advance, such as a position in ragged data. */
  private boolean findCounters(State end) {
    boolean found = false;
    for (Map.Entry<Register, Register> entry : carried.entrySet()) {
      Register register = entry.getKey();
      if (register.isInteger() && !counted.containsKey(register)) {
        Expr step = Increments.between(entry.getValue(), end.value(register));
        if (step != null && step.isStatic() && loop.count().isStatic()) {
          Expr first = before.value(register);
          counted.put(register, first.plus(Increments.before(loop, step, outermost)));
          totals.put(register, first.plus(Increments.total(loop, step)));
          found = true;
        }
      }
    }
    return found;
  }

  private Map<Buffer, Overlaps> overlaps(State start, State end) {
    Map<Buffer, Overlaps> overlaps = new HashMap<>();
    for (Location location : writes.all()) {
      if (location instanceof Buffer buffer
          && start.content(buffer) instanceof Content.Carried floor) {
        List<Content.Layer> layers = end.content(buffer).above(floor);
        if (layers == null || (floor.reads().isEmpty() && !writes.escaping().contains(buffer))) {
          overlaps.put(buffer, floor.reads().isEmpty() ? Overlaps.REWRITES : Overlaps.CARRIES);
        } else {
          List<Access> stores = layers.stream().map(Content.Layer::store).toList();
          overlaps.put(buffer, Overlaps.of(outermost, outer, loop, stores, floor.reads()));
        }
      }
    }
    return overlaps;
  }

  private State finish(State start, State end, Map<Buffer, Overlaps> overlaps) {
    State after = before.fork();
    after.occurrences().addAll(end.occurrences());
    List<Expr> results = new ArrayList<>();
    end.occurrences().forEach(occurrence -> results.add(occurrence.value()));
    complete = recurrent.isEmpty();
    for (Location location : writes.all()) {
      switch (location) {
        case Register register -> {
          after.set(register, value(register, start.value(register), end.value(register)));
          if (writes.escaping().contains(register)) {
            results.add(after.value(register));
          }
        }
        case Buffer buffer -> {
          List<Content.Layer> layers = end.content(buffer).above(start.content(buffer));
          if (layers != null && overlaps.get(buffer) == Overlaps.NONE && isSound(layers)) {
            after.set(buffer, before.content(buffer).under(layers, loop));
            layers.forEach(layer -> results.add(layer.value()));
          } else {
            after.set(buffer, new Content.Opaque(Unknowns.carried(buffer)));
            complete &= !writes.escaping().contains(buffer);
          }
        }
      }
    }
    SequencedSet<Expr> nodes = new LinkedHashSet<>();
    results.forEach(result -> Graphs.collect(result, nodes));
    complete &= carried.values().stream().noneMatch(nodes::contains);
    return after;
  }

  /**
   * One unknown stands for every iteration's value, so integers made of it could falsely cancel.
   */
  private boolean isSound(List<Content.Layer> layers) {
    return layers.stream().noneMatch(l -> l.value().isInteger() && unknowns.occurIn(l.value()));
  }

  private Expr value(Register register, Expr start, Expr end) {
    Expr total = totals.get(register);
    if (total != null) {
      return total;
    }
    Expr step = Increments.between(start, end);
    if (step != null) {
      return before.value(register).plus(Increments.total(loop, step));
    }
    if (!writes.escaping().contains(register) || unknowns.occurIn(end)) {
      complete &= !writes.escaping().contains(register);
      return unknowns.create(register.isInteger(), Unknowns.carried(register));
    }
    Expr last = Substitution.of(end, loop.index(), loop.until().minus(1));
    return Expr.select(loop.from().lt(loop.until()), last, before.value(register));
  }
}
