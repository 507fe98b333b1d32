package org.alea.ad.passes.table.columns;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Graphs;

/** The sum of a term over rows and its gradient, as sums of columns. */
final class Derivation {
  private final Variation variation;
  private final Expr weight;
  private final List<Scaled> value = new ArrayList<>();
  private final Map<Expr, Map<Expr, Expr>> adjoints = new HashMap<>();
  private final Set<Expr> active = new HashSet<>();
  private final Set<Expr> masked = new HashSet<>();

  /** Every real register that does not vary, and every load, gets a derivative. */
  Derivation(Variation variation, Expr term, Expr weight) {
    this.variation = variation;
    this.weight = weight;
    addValue(term, Scaled.ONE);
    SequencedSet<Expr> nodes = Graphs.nodes(term);
    for (Expr node : nodes) {
      boolean leaf = node instanceof Load || (node instanceof Register && !variation.varies(node));
      if (leaf
          ? !node.isInteger()
          : Activity.transmits(node) && node.operands().stream().anyMatch(active::contains)) {
        active.add(node);
      }
    }
    add(term, new Scaled(Scaled.ONE, weight));
    for (Expr node : nodes.reversed()) {
      if (node instanceof Apply apply && active.contains(node) && adjoints.containsKey(node)) {
        pull(apply, merged(node));
      }
    }
  }

  /** The parts of the value. */
  List<Scaled> value() {
    return value;
  }

  /** The parts of the derivative by a leaf. */
  List<Scaled> adjoint(Expr leaf) {
    List<Scaled> parts = new ArrayList<>();
    adjoints
        .getOrDefault(leaf, Map.of())
        .forEach((column, factor) -> parts.add(new Scaled(factor, column)));
    return parts;
  }

  /** The derivative by a node, as one column. */
  Scaled merged(Expr node) {
    List<Scaled> parts = adjoint(node);
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    return new Scaled(
        Scaled.ONE, parts.stream().map(Scaled::product).reduce(Expr.of(0.0), Expr::plus));
  }

  private void addValue(Expr node, Expr factor) {
    Scaled scaled = variation.factor(node).times(factor);
    if (scaled.column() instanceof Apply sum
        && (sum.is(Op.ADD) || sum.is(Op.SUBTRACT))
        && !sum.operands().stream().allMatch(variation::varies)) {
      addValue(sum.operand(0), scaled.factor());
      addValue(sum.operand(1), sum.is(Op.ADD) ? scaled.factor() : scaled.factor().negate());
    } else {
      value.add(new Scaled(scaled.factor(), scaled.column().times(weight)));
    }
  }

  private void pull(Apply node, Scaled adjoint) {
    for (int k = 0; k < node.operands().size(); k++) {
      Expr operand = node.operand(k);
      Expr partial = active.contains(operand) ? node.operation().partial(node, k) : Expr.of(0);
      if (partial.is(0)) {
        continue;
      }
      if (node.selects() || masked.contains(node)) {
        masked.add(operand);
      }
      if (node.selects()) {
        add(operand, new Scaled(adjoint.factor(), node.chain(adjoint.column(), partial)));
      } else {
        Scaled slope = variation.factor(partial);
        Expr column = product(adjoint.column(), slope.column(), masked.contains(node));
        add(operand, new Scaled(adjoint.factor().times(slope.factor()), column));
      }
    }
  }

  /** Behind a selection, the rows that took the other branch may have any partial. */
  private static Expr product(Expr adjoint, Expr partial, boolean masked) {
    if (masked) {
      return adjoint.weighting(partial);
    }
    return partial instanceof Apply ratio && ratio.is(Op.DIVIDE) && ratio.operand(0).is(1)
        ? adjoint.over(ratio.operand(1))
        : adjoint.times(partial);
  }

  private void add(Expr node, Scaled part) {
    adjoints
        .computeIfAbsent(node, _ -> new LinkedHashMap<>())
        .merge(part.column(), part.factor(), Expr::plus);
  }
}
