package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.graph.Tracer;
import org.alea.ad.ir.Op;

/** How each node of a traced density depends on some latent parameters. */
final class Linearity {
  /** Their number is that of a mask's bits; any further parameters are hyperparameters. */
  static final int MOST_PARAMETERS = Long.SIZE;

  /** A coordinate of a non-centred effect is multiplied by its scale in so few places. */
  private static final int FEW_USES = 6;

  final ScalarGraph graph;
  final List<FactoredProgram.Parameter> parameters;

  /** A bit for each latent parameter. */
  final long latent;

  /** Elements of latent parameters that are the scale of others, and so are hyperparameters. */
  private final BitSet heldBack;

  private final long[] masks;
  private final BitSet nonlinear = new BitSet();
  private final BitSet inPrior = new BitSet();
  private final int[] uses;

  private Linearity(
      Tracer trace,
      int nodes,
      List<FactoredProgram.Parameter> parameters,
      long latent,
      BitSet heldBack) {
    this.heldBack = heldBack;
    this.graph = trace.graph();
    this.parameters = parameters;
    this.latent = latent;
    masks = new long[nodes];
    uses = new int[nodes];
    for (long rest = latent; rest != 0; rest &= rest - 1) {
      FactoredProgram.Parameter it = parameters.get(Long.numberOfTrailingZeros(rest));
      Arrays.fill(masks, it.from(), it.until(), Long.lowestOneBit(rest));
    }
    heldBack.stream().forEach(coordinate -> masks[coordinate] = 0);
    for (int node = graph.inputs(); node < nodes; node++) {
      for (int i = 0; i < 3 && graph.operand(node, i) != ScalarGraph.NONE; i++) {
        masks[node] |= masks[graph.operand(node, i)];
      }
      nonlinear.set(node, masks[node] != 0 && !staysLinear(node));
    }
    inPrior.set(trace.prior());
    uses[trace.prior()]++;
    uses[trace.likelihood()]++;
    for (int node = nodes - 1; node >= 0; node--) {
      for (int i = 0; i < 3 && uses[node] > 0 && graph.operand(node, i) >= 0; i++) {
        uses[graph.operand(node, i)]++;
        inPrior.set(
            graph.operand(node, i), inPrior.get(node) || inPrior.get(graph.operand(node, i)));
      }
    }
  }

  /** Takes from the candidates those that others need as hyperparameters. */
  static Linearity settle(
      Tracer trace, int nodes, List<FactoredProgram.Parameter> parameters, long candidates) {
    Linearity found = new Linearity(trace, nodes, parameters, candidates, new BitSet());
    BitSet elements = found.scalingElements();
    if (!elements.isEmpty()) {
      found = new Linearity(trace, nodes, parameters, candidates, elements);
    }
    for (long scales = found.scales(); scales != 0; scales = found.scales()) {
      found = found.of(trace, found.latent & ~scales);
    }
    return found;
  }

  /** The same for other latent parameters. */
  Linearity of(Tracer trace, long others) {
    return new Linearity(trace, masks.length, parameters, others, heldBack);
  }

  /** The coordinates that each scale several other elements of their own parameter. */
  private BitSet scalingElements() {
    BitSet found = new BitSet();
    for (int node = 0; node < masks.length; node++) {
      for (int i = 0; i < 2 && nonlinear.get(node) && isProduct(node); i++) {
        int scale = graph.operand(node, i);
        int effect = graph.operand(node, 1 - i);
        if (uses[scale] > 2 && isLinear(effect) && (masks[effect] & masks[scale]) != 0) {
          while (scale >= graph.inputs() && onlyVarying(scale) != ScalarGraph.NONE) {
            scale = onlyVarying(scale);
          }
          found.set(scale, found.get(scale) || scale < graph.inputs());
        }
      }
    }
    return found;
  }

  private int onlyVarying(int node) {
    int a = graph.operand(node, 0);
    int b = graph.operand(node, 1);
    return b == ScalarGraph.NONE || isFixed(b) ? a : isFixed(a) ? b : ScalarGraph.NONE;
  }

  private boolean staysLinear(int node) {
    Op op = graph.op(node);
    int a = graph.operand(node, 0);
    int b = graph.operand(node, 1);
    return op != null
        && !nonlinear.get(a)
        && switch (op) {
          case NEGATE -> true;
          case ADD, SUBTRACT -> !nonlinear.get(b);
          case MULTIPLY, SCALE -> !nonlinear.get(b) && (isFixed(a) || isFixed(b));
          case DIVIDE -> isFixed(b);
          default -> false;
        };
  }

  int nodes() {
    return masks.length;
  }

  /** Whether the node is a function of the hyperparameters alone. */
  boolean isFixed(int node) {
    return node >= masks.length || masks[node] == 0;
  }

  /** Whether it is affine in the latent parameters, given the hyperparameters, and not fixed. */
  boolean isLinear(int node) {
    return !isFixed(node) && !nonlinear.get(node);
  }

  long mask(int node) {
    return masks[node];
  }

  /** How many nodes of the density read it. */
  int uses(int node) {
    return node < uses.length ? uses[node] : 0;
  }

  boolean isProduct(int node) {
    Op op = graph.op(node);
    return op == Op.MULTIPLY || op == Op.SCALE || op == Op.DIVIDE;
  }

  /** The size of the largest parameter in a mask. */
  int largest(long mask) {
    int largest = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      FactoredProgram.Parameter it = parameters.get(Long.numberOfTrailingZeros(rest));
      largest = Math.max(largest, it.until() - it.from());
    }
    return largest;
  }

  /** The latent parameters that multiply others. */
  private long scales() {
    long scales = 0;
    for (int node = 0; node < masks.length; node++) {
      if (uses[node] > 0 && nonlinear.get(node) && isProduct(node)) {
        int a = graph.operand(node, 0);
        int b = graph.operand(node, 1);
        scales |= scales(node, a, b) | (graph.op(node) == Op.DIVIDE ? 0 : scales(node, b, a));
      }
    }
    return scales;
  }

  private long scales(int product, int effect, int scale) {
    if (isFixed(effect) || isFixed(scale) || (masks[effect] & masks[scale]) != 0) {
      return 0;
    }
    // A sum of squares, times a precision, counts as its effects do.
    boolean linear = isLinear(effect);
    boolean nonCentred = effect < graph.inputs() && uses[effect] <= FEW_USES;
    int size = largest(masks[effect]);
    long scales = 0;
    for (long rest = masks[scale]; rest != 0; rest &= rest - 1) {
      int own = largest(Long.lowestOneBit(rest));
      boolean lesser = own < size || (own == size && linear && nonlinear.get(scale));
      if (lesser && (inPrior.get(product) || (linear && (own == 1 || nonCentred)))) {
        scales |= Long.lowestOneBit(rest);
      }
    }
    return scales;
  }

  /** The latent parameters whose prior, or whose own coefficient, varies with a hyperparameter. */
  long hierarchical() {
    long found = 0;
    for (int node = 0; node < masks.length; node++) {
      if (uses[node] > 0 && !isFixed(node) && isProduct(node)) {
        boolean first = isFixed(graph.operand(node, 0));
        int scale = graph.operand(node, first ? 0 : 1);
        int effect = graph.operand(node, first ? 1 : 0);
        boolean own = isLinear(node) && !isResidual(effect);
        if (isFixed(scale) && !graph.isConstant(scale) && (inPrior.get(node) || own)) {
          found |= masks[effect];
        }
      }
    }
    return found;
  }

  /** Whether the node is an observation less its mean. */
  private boolean isResidual(int node) {
    return graph.op(node) == Op.SUBTRACT && graph.isConstant(graph.operand(node, 0));
  }
}
