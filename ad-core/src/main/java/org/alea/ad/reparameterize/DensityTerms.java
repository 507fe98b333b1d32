package org.alea.ad.reparameterize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.graph.Tracer;
import org.alea.ad.ir.Op;

/** A traced density as a sum of products of two linear nodes, and a rest that is not quadratic. */
final class DensityTerms {
  /** The log density has coefficient × first × second. The second is NONE in a linear term. */
  record Product(int coefficient, int first, int second, boolean inPrior) {}

  final List<Product> products = new ArrayList<>();

  /** The linear nodes that the rest is a function of. */
  final BitSet predictors = new BitSet();

  /** Those of them that a prior reads. */
  final BitSet ofPrior = new BitSet();

  /** Those of them that are squared or stripped of their sign, as a standardized residual is. */
  final BitSet residuals = new BitSet();

  /** The sum of all that is not in the products. */
  int rest;

  private final Linearity linearity;
  private final ScalarGraph graph;
  private final int[] coefficients;

  /** Takes whether the likelihood's squares are products, or else a part of the rest. */
  DensityTerms(Tracer trace, Linearity linearity, boolean exactLikelihood) {
    this.linearity = linearity;
    graph = linearity.graph;
    rest = graph.constant(0);
    coefficients = new int[linearity.nodes()];
    expand(trace.prior(), true, true);
    expand(trace.likelihood(), false, exactLikelihood);
  }

  /** Hands each node's coefficient in the sum down to its summands, as reverse mode would. */
  private void expand(int root, boolean inPrior, boolean exact) {
    Arrays.fill(coefficients, ScalarGraph.NONE);
    BitSet inRest = new BitSet();
    add(root, graph.constant(1));
    for (int node = root; node >= 0; node--) {
      int coefficient = coefficients[node];
      if (coefficient != ScalarGraph.NONE && linearity.isLinear(node)) {
        products.add(new Product(coefficient, node, ScalarGraph.NONE, inPrior));
      } else if (coefficient != ScalarGraph.NONE
          && !handDown(node, coefficient)
          && !(exact && addSquare(node, coefficient, inPrior))) {
        rest = graph.plus(rest, graph.times(coefficient, node));
        inRest.set(node);
      }
      if (inRest.get(node)) {
        findPredictors(node, inRest, inPrior);
      }
    }
  }

  private void add(int node, int coefficient) {
    if (!linearity.isFixed(node)) {
      int before = coefficients[node];
      coefficients[node] =
          before == ScalarGraph.NONE ? coefficient : graph.plus(before, coefficient);
    }
  }

  private boolean handDown(int node, int coefficient) {
    Op op = graph.op(node);
    int a = graph.operand(node, 0);
    int b = graph.operand(node, 1);
    if (op == Op.ADD || op == Op.SUBTRACT) {
      add(a, coefficient);
      add(b, op == Op.ADD ? coefficient : graph.times(coefficient, graph.constant(-1)));
    } else if (op == Op.NEGATE) {
      add(a, graph.times(coefficient, graph.constant(-1)));
    } else if (linearity.isProduct(node) && linearity.isFixed(b)) {
      add(a, graph.times(coefficient, op == Op.DIVIDE ? graph.inverse(b) : b));
    } else if (linearity.isProduct(node) && op != Op.DIVIDE && linearity.isFixed(a)) {
      add(b, graph.times(coefficient, a));
    } else {
      return false;
    }
    return true;
  }

  private boolean addSquare(int node, int coefficient, boolean inPrior) {
    Op op = graph.op(node);
    int a = graph.operand(node, 0);
    int b = op == Op.SQUARE ? a : graph.operand(node, 1);
    boolean quadratic =
        (op == Op.SQUARE || op == Op.MULTIPLY || op == Op.SCALE)
            && linearity.isLinear(a)
            && linearity.isLinear(b)
            && (a == b || (inPrior && (linearity.mask(a) & linearity.mask(b)) != 0));
    if (quadratic) {
      products.add(new Product(coefficient, a, b, inPrior));
    }
    return quadratic;
  }

  private void findPredictors(int node, BitSet inRest, boolean inPrior) {
    for (int i = 0; i < 3 && graph.operand(node, i) != ScalarGraph.NONE; i++) {
      int operand = graph.operand(node, i);
      if (graph.transmits(node, i) && linearity.isLinear(operand)) {
        predictors.set(operand);
        ofPrior.set(operand, inPrior || ofPrior.get(operand));
        if (graph.op(node) == Op.SQUARE || graph.op(node) == Op.ABS) {
          residuals.set(operand);
        }
      } else if (graph.transmits(node, i) && !linearity.isFixed(operand)) {
        inRest.set(operand);
      }
    }
  }
}
