package org.alea.ad.reparameterize;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.graph.TooLarge;
import org.alea.ad.ir.Op;

/**
 * Writes linear nodes as forms. In a recursion such as a non-centred random walk, each state would
 * be a sum over all earlier innovations; so the state takes its innovation's place as a symbol, and
 * every form stays short.
 */
final class LinearForms {
  private static final int SHORTEST_RECURSION = 10;
  private static final int MOST_USES_OF_AN_INNOVATION = 4;
  private static final long MOST_ENTRIES = 30_000_000;

  /**
   * A coordinate whose symbol is a state.
   *
   * @param form the coordinate in terms of symbols; its first entry is the state's
   */
  record State(int coordinate, LinearForm form) {}

  /** In the order of the recursion. */
  final List<State> states = new ArrayList<>();

  private final Linearity linearity;
  private final ScalarGraph graph;
  private final int one;
  private final Map<Integer, LinearForm> known = new HashMap<>();
  private final BitSet written = new BitSet();
  private long entries;

  LinearForms(Linearity linearity) {
    this.linearity = linearity;
    graph = linearity.graph;
    one = graph.constant(1);
    BitSet shared = new BitSet();
    int[] lengths = chainLengths(shared);
    for (int node = shared.nextSetBit(0); node >= 0; node = shared.nextSetBit(node + 1)) {
      LinearForm form = of(node).merged();
      int innovation = lengths[node] >= SHORTEST_RECURSION ? innovation(form) : LinearForm.ONE;
      for (int i = 0; i < form.size; i++) {
        written.set(form.symbols[i] + 1);
      }
      known.put(node, innovation == LinearForm.ONE ? form : replace(innovation, form));
    }
  }

  /** Finds the sums that several nodes read, and the longest chain of them through each node. */
  private int[] chainLengths(BitSet shared) {
    int[] before = new int[linearity.nodes()];
    int[] after = new int[linearity.nodes()];
    BitSet sums = new BitSet();
    BitSet readByLinear = new BitSet();
    for (int node = graph.inputs(); node < before.length; node++) {
      int linear = 0;
      for (int i = 0; i < 2 && isUsedAndLinear(node); i++) {
        int operand = graph.operand(node, i);
        if (operand != ScalarGraph.NONE && linearity.isLinear(operand)) {
          before[node] = Math.max(before[node], before[operand]);
          linear += sums.get(operand) ? 2 : 1;
          readByLinear.set(operand);
        }
      }
      sums.set(node, linear > 1);
      shared.set(node, linear > 1 && linearity.uses(node) > 1);
      before[node] += shared.get(node) ? 1 : 0;
    }
    for (int node = before.length - 1; node >= graph.inputs(); node--) {
      for (int i = 0; i < 2 && isUsedAndLinear(node) && graph.operand(node, i) >= 0; i++) {
        int operand = graph.operand(node, i);
        after[operand] = Math.max(after[operand], after[node] + (shared.get(node) ? 1 : 0));
      }
      before[node] += after[node];
    }
    shared.and(readByLinear);
    return before;
  }

  private boolean isUsedAndLinear(int node) {
    return linearity.uses(node) > 0 && linearity.isLinear(node);
  }

  /** A coordinate of a long parameter that enters the recursion here and nowhere else; or ONE. */
  private int innovation(LinearForm form) {
    for (int i = form.size - 1; i >= 0; i--) {
      int symbol = form.symbols[i];
      if (symbol != LinearForm.ONE
          && !written.get(symbol + 1)
          && linearity.uses(symbol) <= MOST_USES_OF_AN_INNOVATION
          && linearity.largest(linearity.mask(symbol)) >= SHORTEST_RECURSION
          && Math.abs(graph.value(coefficient(symbol, form))) > 1e-8) {
        return symbol;
      }
    }
    return LinearForm.ONE;
  }

  private int coefficient(int symbol, LinearForm form) {
    int sum = graph.constant(0);
    for (int i = 0; i < form.size; i++) {
      if (form.symbols[i] == symbol) {
        sum = graph.plus(sum, graph.times(form.nodes[i], graph.constant(form.factors[i])));
      }
    }
    return sum;
  }

  /** Solves state = form for a coordinate, and returns the state as a form. */
  private LinearForm replace(int coordinate, LinearForm form) {
    LinearForm solved = new LinearForm();
    addMultiple(solved, coordinate, graph.inverse(coefficient(coordinate, form)), one, 1);
    solved.add(form.where(it -> it != coordinate), solved.nodes[0], -solved.factors[0], graph);
    states.add(new State(coordinate, solved));
    known.put(coordinate, solved);
    return new LinearForm().add(coordinate, one, 1);
  }

  private void addMultiple(LinearForm form, int symbol, int multiplier, int node, double factor) {
    form.add(symbol, graph.times(node, function(multiplier)), factor * number(multiplier));
  }

  /** The number that a fixed node is a multiple of its {@link #function} by. */
  double number(int node) {
    int constant = constantOperand(node);
    return graph.isConstant(node)
        ? graph.value(node)
        : constant < 0
            ? 1
            : graph.value(graph.operand(node, constant))
                * number(graph.operand(node, 1 - constant));
  }

  int function(int node) {
    int constant = constantOperand(node);
    return graph.isConstant(node)
        ? one
        : constant < 0 ? node : function(graph.operand(node, 1 - constant));
  }

  private int constantOperand(int node) {
    return graph.op(node) != Op.MULTIPLY
        ? -1
        : graph.isConstant(graph.operand(node, 0))
            ? 0
            : graph.isConstant(graph.operand(node, 1)) ? 1 : -1;
  }

  LinearForm of(int node) {
    LinearForm form = new LinearForm();
    expand(node, one, 1, form);
    entries += form.size;
    if (entries > MOST_ENTRIES) {
      throw new TooLarge();
    }
    return form;
  }

  private void expand(int node, int scale, double factor, LinearForm into) {
    LinearForm form = known.isEmpty() ? null : known.get(node);
    Op op = graph.op(node);
    int a = graph.operand(node, 0);
    int b = graph.operand(node, 1);
    boolean sum = op == Op.ADD || op == Op.SUBTRACT || op == Op.NEGATE;
    if (form != null) {
      into.add(form, scale, factor, graph);
    } else if (linearity.isFixed(node) && !(sum && linearity.uses(node) == 1)) {
      addMultiple(into, LinearForm.ONE, node, scale, factor);
    } else if (op == null) {
      into.add(node, scale, factor);
    } else if (op == Op.NEGATE) {
      expand(a, scale, -factor, into);
    } else if (sum) {
      expand(a, scale, factor, into);
      expand(b, scale, op == Op.ADD ? factor : -factor, into);
    } else {
      boolean first = linearity.isFixed(a);
      int multiplier = op == Op.DIVIDE ? graph.inverse(b) : first ? a : b;
      expand(
          first ? b : a,
          graph.times(scale, function(multiplier)),
          factor * number(multiplier),
          into);
    }
  }
}
