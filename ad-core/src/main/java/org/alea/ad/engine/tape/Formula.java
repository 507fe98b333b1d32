package org.alea.ad.engine.tape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.function.Function;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Stack;
import org.jspecify.annotations.Nullable;

/** One expression, ready to be evaluated node by node, and to record its partials by each leaf. */
final class Formula {
  private final Node[] nodes;
  private final Node root;
  private final List<Node> activeLeaves = new ArrayList<>();

  private static final class Node {
    private Node[] operands = {};
    private Node[] partials = {};
    private double[] arguments = {};
    private @Nullable Apply apply;
    private @Nullable Memory memory;
    private boolean active;
    private double value;
    private double adjoint;

    int position() {
      return operands.length == 0 ? 0 : (int) operands[0].value;
    }
  }

  /** Takes the memory of each register, index and load. */
  Formula(Expr expression, boolean differentiated, Function<Expr, Memory> memory) {
    Map<Expr, Node> built = new HashMap<>();
    List<Node> order = new ArrayList<>();
    SequencedSet<Expr> primal = Graphs.nodes(expression);
    for (Expr node : primal) {
      order.add(build(node, built, memory));
    }
    root = order.getLast();
    SequencedSet<Expr> all = new LinkedHashSet<>(primal);
    Map<Node, List<Expr>> partials = new HashMap<>();
    for (Expr expr : differentiated ? primal : List.<Expr>of()) {
      Node node = Objects.requireNonNull(built.get(expr));
      partials.put(node, activate(expr, node));
      partials.get(node).forEach(partial -> Graphs.collect(partial, all));
    }
    all.stream().skip(primal.size()).forEach(node -> order.add(build(node, built, memory)));
    partials.forEach((node, list) -> node.partials = find(list, built));
    order.removeIf(node -> node.apply == null && node.memory == null);
    nodes = order.toArray(new Node[0]);
  }

  private static Node build(Expr expr, Map<Expr, Node> built, Function<Expr, Memory> memory) {
    Node node = new Node();
    node.operands = find(expr.operands(), built);
    node.arguments = new double[node.operands.length];
    if (expr instanceof Constant constant) {
      node.value = constant.value();
    } else if (expr instanceof Apply apply) {
      node.apply = apply;
    } else {
      node.memory = memory.apply(expr);
    }
    built.put(expr, node);
    return node;
  }

  private static Node[] find(List<Expr> expressions, Map<Expr, Node> built) {
    Node[] found = new Node[expressions.size()];
    Arrays.setAll(found, i -> built.get(expressions.get(i)));
    return found;
  }

  /** Marks the node if it is active, and returns the partials that it then needs. */
  private List<Expr> activate(Expr expr, Node node) {
    List<Expr> partials = new ArrayList<>();
    if (node.memory != null && node.memory.isActive()) {
      node.active = true;
      activeLeaves.add(node);
    } else if (Activity.transmits(expr)) {
      Apply apply = (Apply) expr;
      for (int i = 0; i < node.operands.length; i++) {
        node.active |= node.operands[i].active;
        partials.add(node.operands[i].active ? apply.operation().partial(apply, i) : Expr.of(0.0));
      }
    }
    return partials;
  }

  double evaluate() {
    for (Node node : nodes) {
      if (node.apply != null) {
        for (int i = 0; i < node.operands.length; i++) {
          node.arguments[i] = node.operands[i].value;
        }
        node.value = node.apply.operation().evaluate(node.apply.isInteger(), node.arguments);
      } else if (node.memory != null) {
        Memory memory = node.memory;
        node.value =
            memory.isInteger() ? memory.ints()[node.position()] : memory.values()[node.position()];
      }
    }
    return root.value;
  }

  int evaluateInt() {
    return (int) evaluate();
  }

  /** Pushes the position of each active leaf, and the partial by it, at the latest evaluation. */
  void record(Stack tape) {
    for (Node node : nodes) {
      node.adjoint = 0;
    }
    root.adjoint = 1;
    for (int n = nodes.length - 1; n >= 0; n--) {
      Node node = nodes[n];
      for (int i = 0; node.apply != null && node.active && i < node.partials.length; i++) {
        node.operands[i].adjoint += node.apply.chain(node.adjoint, node.partials[i].value);
      }
    }
    for (Node leaf : activeLeaves) {
      tape.push(leaf.position());
      tape.push(leaf.adjoint);
    }
  }

  /** Pops one record, and hands the result's adjoint to the leaves. */
  void play(Stack tape, double adjoint) {
    for (Node leaf : activeLeaves.reversed()) {
      double partial = tape.pop();
      int position = (int) tape.pop();
      if (adjoint != 0) {
        Objects.requireNonNull(leaf.memory).adjoints()[position] += adjoint * partial;
      }
    }
  }
}
