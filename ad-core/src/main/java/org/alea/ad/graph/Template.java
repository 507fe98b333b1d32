package org.alea.ad.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.analysis.Graphs;

/** An expression that can be added to a graph many times, with other nodes at its leaves. */
final class Template {
  private final ScalarGraph graph;
  private final IntSupplier[] steps;
  private final int[] nodes;

  /** Takes what gives the node of each register and counter, and of each buffer's element. */
  Template(
      Expr expression,
      ScalarGraph graph,
      Function<Expr, IntSupplier> variables,
      Function<Buffer, IntUnaryOperator> buffers) {
    this.graph = graph;
    Map<Expr, Integer> places = new HashMap<>();
    SequencedSet<Expr> parts = Graphs.nodes(expression);
    steps = new IntSupplier[parts.size()];
    nodes = new int[parts.size()];
    for (Expr part : parts) {
      int[] operands = new int[part.operands().size()];
      for (int i = 0; i < operands.length; i++) {
        operands[i] = Objects.requireNonNull(places.get(part.operands().get(i)));
      }
      steps[places.size()] =
          switch (part) {
            case Constant it -> {
              int node = graph.constant(it.value());
              yield () -> node;
            }
            case Load it -> {
              IntUnaryOperator elements = buffers.apply(it.buffer());
              yield () -> elements.applyAsInt((int) graph.value(nodes[operands[0]]));
            }
            case Apply it -> () -> apply(it, operands);
            default -> variables.apply(part);
          };
      places.put(part, places.size());
    }
  }

  /** For an expression that reads no buffer. */
  Template(Expr expression, ScalarGraph graph, Function<Expr, IntSupplier> variables) {
    this(expression, graph, variables, _ -> position -> position);
  }

  private int apply(Apply application, int[] operands) {
    int a = nodes[operands[0]];
    int b = operands.length > 1 ? nodes[operands[1]] : ScalarGraph.NONE;
    if (operands.length > 3) {
      // The graph has no such node, so the term counts as flat.
      double[] values = Arrays.stream(operands).mapToDouble(at -> graph.value(nodes[at])).toArray();
      return graph.constant(application.operation().evaluate(false, values));
    }
    if (application.is(Op.QUOTIENT) || application.is(Op.REMAINDER)) {
      return graph.constant(
          ((Op) application.operation()).evaluate(true, graph.value(a), graph.value(b)));
    }
    return graph.apply(
        application.operation(), a, b, operands.length > 2 ? nodes[operands[2]] : ScalarGraph.NONE);
  }

  /** Adds the expression as its leaves are now, and returns its node. */
  int add() {
    for (int i = 0; i < steps.length; i++) {
      nodes[i] = steps[i].getAsInt();
    }
    return nodes[steps.length - 1];
  }

  /** Its value at the reference point, as an integer. */
  int integer() {
    return (int) graph.value(add());
  }
}
