package org.alea.ad.passes.table.symbolic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;

/** Tells what a loop writes, and which of that anything outside it reads. */
final class Readers {
  private final Map<Location, Integer> everywhere;
  private final IdentityHashMap<Stmt, Writes> loops = new IdentityHashMap<>();

  record Writes(Set<Location> all, Set<Location> escaping) {}

  Readers(List<Stmt> program) {
    everywhere = count(program);
  }

  Writes of(Stmt.For loop) {
    return loops.computeIfAbsent(loop, _ -> find(loop.body()));
  }

  private Writes find(List<Stmt> body) {
    Map<Location, Integer> inside = count(body);
    Set<Location> all = Dataflow.writes(body);
    Set<Location> escaping = new HashSet<>(all);
    escaping.removeIf(l -> everywhere.getOrDefault(l, 0) <= inside.getOrDefault(l, 0));
    Stmts.visit(
        body,
        statement -> {
          if (statement instanceof Stmt.Accumulate accumulate) {
            all.remove(accumulate.target());
          }
        });
    return new Writes(all, escaping);
  }

  private static Map<Location, Integer> count(List<Stmt> block) {
    Map<Location, Integer> counts = new HashMap<>();
    Stmts.visit(
        block,
        statement -> {
          Set<Location> reads = new HashSet<>();
          Dataflow.addOwnReads(statement, reads);
          reads.forEach(location -> counts.merge(location, 1, Integer::sum));
        });
    return counts;
  }
}
