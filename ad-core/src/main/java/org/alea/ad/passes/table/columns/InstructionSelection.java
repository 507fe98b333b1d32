package org.alea.ad.passes.table.columns;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;

/** Chooses the instructions that compute columns, in order, each column once. */
final class InstructionSelection {
  private final Variation variation;
  private final Map<Expr, Integer> uses = new HashMap<>();
  private final Map<Expr, Expr> shortcuts = new LinkedHashMap<>();
  private final Set<Expr> computed;
  private final List<Load> lookups;
  private final List<Choice> choices = new ArrayList<>();

  /** An instruction over expressions; {@code number} is that of its total or its lookup. */
  record Choice(Instruction instruction, List<Expr> results, List<Expr> operands, int number) {}

  InstructionSelection(
      Variation variation, Collection<Register> data, List<Load> lookups, List<Expr> roots) {
    this.variation = variation;
    this.computed = new HashSet<>(data);
    this.lookups = lookups;
    SequencedSet<Expr> nodes = new LinkedHashSet<>();
    for (Expr root : roots) {
      Graphs.collect(root, nodes);
      uses.merge(root, 1, Integer::sum);
    }
    for (Expr node : List.copyOf(nodes)) {
      if (node instanceof Apply apply
          && apply.operation() instanceof Primitive primitive
          && variation.varies(node)) {
        primitive.shortcut(apply.operands()).ifPresent(formula -> shortcuts.put(node, formula));
      }
    }
    for (Expr formula : shortcuts.values()) {
      Graphs.collect(formula, nodes);
      uses.merge(formula, 1, Integer::sum);
    }
    nodes.forEach(node -> node.operands().forEach(o -> uses.merge(o, 1, Integer::sum)));
  }

  List<Choice> choices() {
    return choices;
  }

  /** Adds a column's sum to a total. */
  void reduce(Expr column, int total) {
    if (isLoneProduct(column)) {
      choose(Instruction.DOT, List.of(), factors(column), total);
    } else {
      choose(Instruction.SUM, List.of(), List.of(column), total);
    }
  }

  /** Adds a column to the adjoints of what a lookup read. */
  void scatter(Expr column, int lookup) {
    choose(Instruction.SCATTER, List.of(), List.of(column), lookup);
  }

  private void choose(Instruction instruction, List<Expr> results, List<Expr> given, int number) {
    List<Expr> operands = new ArrayList<>();
    for (Expr operand : given) {
      operands.add(compute(operand));
    }
    computed.addAll(results);
    choices.add(new Choice(instruction, results, operands, number));
  }

  private void choose(Instruction instruction, Expr result, Expr... operands) {
    choose(instruction, List.of(result), List.of(operands), 0);
  }

  /** Returns the node whose slot then holds the values. */
  private Expr compute(Expr node) {
    if (!variation.varies(node) || computed.contains(node)) {
      return node;
    }
    if (node instanceof Apply apply && (apply.is(Op.TO_REAL) || apply.is(Op.DETACH))) {
      return compute(apply.operand(0));
    }
    Expr shortcut = shortcuts.get(node);
    if (shortcut != null) {
      List<Expr> operands = new ArrayList<>(node.operands());
      operands.add(shortcut);
      choose(Instruction.PATCH, List.of(node), operands, 0);
    } else if (node instanceof Load load) {
      choose(Instruction.GATHER, List.of(load), List.of(), lookups.indexOf(load));
    } else if (node instanceof Apply apply
        && !(apply.operation() instanceof Op op && match(op, apply))) {
      choose(Instruction.EACH, List.of(node), node.operands(), 0);
    }
    return node;
  }

  private boolean match(Op op, Apply node) {
    Expr a = node.operand(0);
    Expr b = node.operands().getLast();
    boolean truths = a.range().within(0, 1) && b.range().within(0, 1);
    switch (op) {
      case ADD -> add(node, a, b);
      case SUBTRACT -> subtract(node, a, b);
      case MULTIPLY, SQUARE -> multiply(node, a, b);
      case NEGATE -> multiply(node, a, Expr.of(-1.0));
      case DIVIDE -> {
        Instruction general =
            variation.varies(b) ? Instruction.DIVIDE : Instruction.DIVIDE_BY_UNIFORM;
        choose(variation.varies(a) ? general : Instruction.DIVIDE_UNIFORM, node, a, b);
      }
      case LOG1P_EXP -> choose(Instruction.LOG1P_EXP, List.of(node, a.invLogit()), List.of(a), 0);
      case AND, OR -> {
        if (truths) {
          choose(op == Op.AND ? Instruction.MULTIPLY : Instruction.MAX, node, a, b);
        }
        return truths;
      }
      case QUOTIENT, REMAINDER, TO_INT, TRIGAMMA, TO_REAL, DETACH -> {
        return false;
      }
      default -> choose(Instruction.valueOf(op.name()), List.of(node), node.operands(), 0);
    }
    return true;
  }

  private void multiply(Expr node, Expr a, Expr b) {
    if (!variation.varies(a)) {
      multiply(node, b, a);
    } else {
      choose(
          variation.varies(b) ? Instruction.MULTIPLY : Instruction.MULTIPLY_BY_UNIFORM, node, a, b);
    }
  }

  private void add(Expr node, Expr a, Expr b) {
    if (isLoneProduct(b)) {
      multiplyAdd(node, factors(b).getFirst(), factors(b).getLast(), a);
    } else if (isLoneProduct(a)) {
      multiplyAdd(node, factors(a).getFirst(), factors(a).getLast(), b);
    } else if (variation.varies(a)) {
      choose(variation.varies(b) ? Instruction.ADD : Instruction.ADD_UNIFORM, node, a, b);
    } else {
      choose(Instruction.ADD_UNIFORM, node, b, a);
    }
  }

  private void subtract(Expr node, Expr a, Expr b) {
    if (!variation.varies(b)) {
      add(node, a, b.negate());
    } else if (isLoneProduct(b) && !variation.varies(factors(b).getLast())) {
      multiplyAdd(node, factors(b).getFirst(), factors(b).getLast().negate(), a);
    } else {
      choose(
          variation.varies(a) ? Instruction.SUBTRACT : Instruction.SUBTRACT_FROM_UNIFORM,
          node,
          a,
          b);
    }
  }

  private void multiplyAdd(Expr node, Expr column, Expr factor, Expr addend) {
    Instruction instruction;
    if (variation.varies(factor)) {
      instruction =
          variation.varies(addend) ? Instruction.MULTIPLY_ADD : Instruction.MULTIPLY_ADD_UNIFORM;
    } else {
      instruction =
          variation.varies(addend)
              ? Instruction.MULTIPLY_BY_UNIFORM_ADD
              : Instruction.MULTIPLY_BY_UNIFORM_ADD_UNIFORM;
    }
    choose(instruction, node, column, factor, addend);
  }

  /** Whether this is a product that nothing else needs, so that its one user may absorb it. */
  private boolean isLoneProduct(Expr node) {
    return node instanceof Apply apply
        && (apply.is(Op.MULTIPLY) || apply.is(Op.SQUARE))
        && variation.varies(node)
        && uses.getOrDefault(node, 0) == 1
        && !computed.contains(node);
  }

  /** The two factors of a product, a column first. */
  private List<Expr> factors(Expr product) {
    List<Expr> factors = List.of(product.operands().getFirst(), product.operands().getLast());
    return variation.varies(factors.getFirst()) ? factors : factors.reversed();
  }
}
