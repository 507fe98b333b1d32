package org.alea.ad.ir.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Expr;

/** Walks over expressions that visit a shared node once. */
public final class Graphs {
  private Graphs() {}

  /** The distinct nodes, each after its operands. */
  public static SequencedSet<Expr> nodes(Expr root) {
    SequencedSet<Expr> nodes = new LinkedHashSet<>();
    collect(root, nodes);
    return nodes;
  }

  /** Adds the nodes that the set lacks, each after its operands. */
  public static void collect(Expr root, SequencedSet<Expr> nodes) {
    if (!nodes.contains(root)) {
      for (Expr operand : root.operands()) {
        collect(operand, nodes);
      }
      nodes.add(root);
    }
  }

  public static boolean any(Expr root, Predicate<Expr> test) {
    for (Expr node : nodes(root)) {
      if (test.test(node)) {
        return true;
      }
    }
    return false;
  }

  /** The node over mapped operands, or itself where none changes. */
  public static Expr mapOperands(Expr node, UnaryOperator<Expr> function) {
    List<Expr> operands = node.operands();
    if (operands.isEmpty()) {
      return node;
    }
    List<Expr> mapped = new ArrayList<>(operands.size());
    for (Expr operand : operands) {
      mapped.add(function.apply(operand));
    }
    return mapped.equals(operands) ? node : node.with(mapped);
  }

  /** A function that applies the rule to each node, bottom up, and remembers its results. */
  public static UnaryOperator<Expr> rewriting(UnaryOperator<Expr> rule) {
    return new UnaryOperator<>() {
      private final Map<Expr, Expr> done = new HashMap<>();

      @Override
      public Expr apply(Expr node) {
        Expr result = done.get(node);
        if (result == null) {
          result = rule.apply(mapOperands(node, this));
          done.put(node, result);
        }
        return result;
      }
    };
  }

  /** A function that replaces leaves. */
  public static UnaryOperator<Expr> substituting(Map<? extends Expr, Expr> replacements) {
    return rewriting(node -> replacements.getOrDefault(node, node));
  }
}
