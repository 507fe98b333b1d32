package org.alea.ad.passes.table.terms;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedSet;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.symbolic.Occurrence;

/** One term for each iteration of some loops and branches on data. */
public record Summand(List<Level> levels, Expr term) {
  public boolean hasLoop() {
    return levels.stream().anyMatch(level -> level instanceof Level.Loop);
  }

  /** Whether the other lies inside this one's levels, and more. */
  public boolean surrounds(Summand other) {
    return other.levels.size() > levels.size()
        && other.levels.subList(0, levels.size()).equals(levels);
  }

  /** Whether it reads an array of data, as observations do. */
  public boolean readsData() {
    SequencedSet<Expr> nodes = Graphs.nodes(term);
    levels.forEach(level -> level.expressions().forEach(e -> Graphs.collect(e, nodes)));
    return nodes.stream().anyMatch(n -> n instanceof Load load && load.buffer().isConstant());
  }

  /** What an occurrence gives where it runs, and {@code otherwise} where parameters skip it. */
  public static Summand of(Occurrence occurrence, Expr otherwise) {
    List<Level> levels = new ArrayList<>();
    Expr term = occurrence.value();
    for (Level level : occurrence.levels().reversed()) {
      if (level instanceof Level.Guard(Expr condition) && !condition.isStatic()) {
        term = Expr.select(condition, term, otherwise);
      } else {
        levels.addFirst(level);
      }
    }
    return new Summand(levels, term);
  }
}
