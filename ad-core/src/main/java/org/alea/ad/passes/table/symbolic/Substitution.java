package org.alea.ad.passes.table.symbolic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Graphs;

/** Replaces counters by expressions, except inside a sum that has the counter as its own. */
public final class Substitution implements UnaryOperator<Expr> {
  private final Map<Index, Expr> replacements;
  private final Map<Expr, Expr> done = new HashMap<>();

  public Substitution(Map<Index, Expr> replacements) {
    this.replacements = replacements;
  }

  public static Expr of(Expr expression, Index index, Expr value) {
    return new Substitution(Map.of(index, value)).apply(expression);
  }

  @Override
  public Expr apply(Expr node) {
    Expr result = done.get(node);
    if (result == null) {
      result = replace(node);
      done.put(node, result);
    }
    return result;
  }

  private Expr replace(Expr node) {
    if (node instanceof Index index) {
      return replacements.getOrDefault(index, index);
    }
    if (node instanceof Sum sum && replacements.containsKey(sum.index())) {
      Map<Index, Expr> others = new HashMap<>(replacements);
      others.remove(sum.index());
      Expr term = new Substitution(others).apply(sum.term());
      return sum.with(List.of(apply(sum.from()), apply(sum.until()), term));
    }
    return Graphs.mapOperands(node, this);
  }
}
