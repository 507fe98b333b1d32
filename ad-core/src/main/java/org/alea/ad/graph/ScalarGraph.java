package org.alea.ad.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Operation;
import org.alea.ad.ir.Register;
import org.jspecify.annotations.Nullable;

/**
 * Scalar operations, each distinct one once and after its operands. A node is a number; the first
 * are the inputs. Each has its value at one reference point, which settles the branches.
 */
public final class ScalarGraph {
  /** No operand. */
  public static final int NONE = -1;

  static final int CONSTANT = -1;
  static final int INPUT = -2;

  /** Joins a node to a list, so that a kernel has all its inputs below one operand. */
  static final int LIST = -3;

  static final int KERNEL = -4;
  static final int OUTPUT = -5;

  private static final Op[] OPS = Op.values();
  private static final int MOST_NODES = 8_000_000;

  /** A bound this far out only keeps a formula from overflowing. */
  private static final double GUARD = 1e100;

  private final IntTuples nodes = new IntTuples();
  private final List<Operation> operations = new ArrayList<>(List.of(OPS));
  private final Map<Integer, KernelUse> kernels = new HashMap<>();
  private final Map<List<Integer>, Expr> partials = new HashMap<>();
  private final List<Register> unknowns =
      List.of(new Register("", false), new Register("", false), new Register("", false));
  private final int inputs;
  private double[] values = new double[64];

  /** Begins with an input for each coordinate of the reference point. */
  public ScalarGraph(double[] reference) {
    inputs = reference.length;
    for (int i = 0; i < inputs; i++) {
      add(INPUT, i, NONE, NONE, reference[i]);
    }
  }

  public int size() {
    return nodes.size();
  }

  public int inputs() {
    return inputs;
  }

  /** The value at the reference point. */
  public double value(int node) {
    return values[node];
  }

  public boolean isConstant(int node) {
    return code(node) == CONSTANT;
  }

  /** The node's operation, if it is one of those that passes reason about. */
  public @Nullable Op op(int node) {
    int code = code(node);
    return code >= 0 && code < OPS.length ? OPS[code] : null;
  }

  /** One of at most three operands, or {@link #NONE}. */
  public int operand(int node, int position) {
    int code = code(node);
    boolean none = code == CONSTANT || code == INPUT || (code <= KERNEL && position > 0);
    return none ? NONE : nodes.get(node, 1 + position);
  }

  /** Whether a change of an operand changes the node smoothly, as one of a condition does not. */
  public boolean transmits(int node, int position) {
    Op op = op(node);
    return op == null
        || switch (op) {
          case SELECT -> position > 0;
          case LESS, LESS_OR_EQUAL, EQUAL, AND, OR, TO_INT, DETACH -> false;
          default -> true;
        };
  }

  int code(int node) {
    return nodes.get(node, 0);
  }

  Operation operation(int node) {
    return operations.get(code(node));
  }

  KernelUse kernel(int node) {
    return Objects.requireNonNull(kernels.get(node));
  }

  private int add(int code, int a, int b, int c, double value) {
    int node = nodes.intern(code, a, b, c);
    if (node == values.length) {
      if (node > MOST_NODES) {
        throw new TooLarge();
      }
      values = Arrays.copyOf(values, node + node / 2);
    }
    values[node] = value;
    return node;
  }

  public int constant(double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    return add(CONSTANT, (int) (bits >>> 32), (int) bits, NONE, value + 0.0);
  }

  public int plus(int a, int b) {
    return apply(Op.ADD, a, b, NONE);
  }

  public int times(int a, int b) {
    return apply(Op.MULTIPLY, a, b, NONE);
  }

  public int inverse(int a) {
    return apply(Op.DIVIDE, constant(1), a, NONE);
  }

  /** An operation, with constants folded and the guards against overflow left out. */
  public int apply(Operation operation, int a, int b, int c) {
    double value;
    if (operation instanceof Op op) {
      int simpler = simplified(op, a, b, c);
      simpler = simpler != NONE ? simpler : standardized(op, a, b);
      if (simpler != NONE) {
        return simpler;
      }
      value =
          op == Op.SELECT
              ? values[values[a] != 0 ? b : c]
              : op.evaluate(false, values[a], values[b == NONE ? a : b]);
    } else {
      double[] operands = {values[a], b == NONE ? 0 : values[b], c == NONE ? 0 : values[c]};
      value = operation.evaluate(false, operands);
      if (!operations.contains(operation)) {
        operations.add(operation);
      }
    }
    if (isConstant(a) && (b == NONE || isConstant(b)) && (c == NONE || isConstant(c))) {
      return constant(value);
    }
    int code = operation instanceof Op op ? op.ordinal() : operations.indexOf(operation);
    boolean swap = (code == Op.ADD.ordinal() || code == Op.MULTIPLY.ordinal()) && b < a;
    return add(code, swap ? b : a, swap ? a : b, c, value);
  }

  private int simplified(Op op, int a, int b, int c) {
    return switch (op) {
      case ADD -> is(a, 0) ? b : is(b, 0) ? a : NONE;
      case SUBTRACT -> is(b, 0) ? a : cancelled(op, a, b);
      case MULTIPLY -> is(a, 1) || is(b, 0) ? b : is(b, 1) || is(a, 0) ? a : NONE;
      case SCALE -> isConstant(a) ? times(a, b) : NONE;
      case DIVIDE -> is(a, 0) ? a : isConstant(b) ? times(a, constant(1 / values[b])) : odds(a, b);
      case TO_REAL -> a;
      case LOG -> op(a) == Op.EXP ? operand(a, 0) : NONE;
      case MIN -> isConstant(b) && values[b] > GUARD ? a : NONE;
      case MAX -> isConstant(b) && values[b] < -GUARD ? a : NONE;
      case SELECT -> {
        int other = values[a] != 0 ? c : b;
        boolean guard = isConstant(other) && !Double.isFinite(values[other]);
        yield isConstant(a) || b == c || guard ? (values[a] != 0 ? b : c) : NONE;
      }
      default -> NONE;
    };
  }

  /** Finds the coordinates in the odds of a probability, or of two elements of a simplex. */
  private int odds(int a, int b) {
    if (op(a) == Op.INV_LOGIT && op(b) == Op.SUBTRACT && operand(b, 1) == a) {
      return is(operand(b, 0), 1) ? apply(Op.EXP, operand(a, 0), NONE, NONE) : NONE;
    } else if (op(a) == Op.EXP && op(b) == Op.EXP) {
      int difference = cancelled(Op.SUBTRACT, operand(a, 0), operand(b, 0));
      return difference == NONE ? NONE : apply(Op.EXP, difference, NONE, NONE);
    }
    return cancelled(Op.DIVIDE, a, b);
  }

  /** Makes a − b of (a − c) − (b − c), and likewise for quotients. */
  private int cancelled(Op op, int a, int b) {
    if (op(a) != op || op(b) != op || operand(a, 1) != operand(b, 1)) {
      return NONE;
    }
    return a == b
        ? constant(op == Op.DIVIDE ? 1 : 0)
        : apply(op, operand(a, 0), operand(b, 0), NONE);
  }

  /** Moves a scale into |x| or x², so that the residual inside is in units of that scale. */
  private int standardized(Op op, int a, int b) {
    if (op != Op.MULTIPLY && op != Op.DIVIDE) {
      return NONE;
    }
    int size = op == Op.DIVIDE || isResidualSize(a) ? a : b;
    int scale = size == a ? b : a;
    if (!isResidualSize(size) || isConstant(scale) || !isPositive(scale, 0)) {
      return NONE;
    }
    int root = op(size) == Op.ABS ? scale : apply(Op.SQRT, scale, NONE, NONE);
    return apply(operation(size), apply(op, operand(size, 0), root, NONE), NONE, NONE);
  }

  private boolean isResidualSize(int node) {
    return (op(node) == Op.ABS || op(node) == Op.SQUARE) && !isPositive(operand(node, 0), 0);
  }

  private boolean isPositive(int node, int depth) {
    return isConstant(node)
        ? values[node] > 0
        : depth < 8
            && switch (op(node)) {
              case EXP, INV_LOGIT -> true;
              case SQRT, SQUARE -> isPositive(operand(node, 0), depth + 1);
              case ADD, MULTIPLY, DIVIDE ->
                  isPositive(operand(node, 0), depth + 1)
                      && isPositive(operand(node, 1), depth + 1);
              case null, default -> false;
            };
  }

  private boolean is(int node, double value) {
    return isConstant(node) && values[node] == value;
  }

  /** Adds a kernel's call, and returns a node for each of the values that it gave. */
  int[] call(KernelUse use, double[] results) {
    int list = constant(0);
    for (int input : use.nodes()) {
      list = isConstant(input) ? list : add(LIST, input, list, NONE, 0);
    }
    int kernel = add(KERNEL, list, kernels.size(), NONE, 0);
    kernels.put(kernel, use);
    int[] outputs = new int[results.length];
    Arrays.setAll(outputs, i -> add(OUTPUT, kernel, i, NONE, results[i]));
    return outputs;
  }

  /** Which of its kernel's values an output is. */
  int outputIndex(int node) {
    return nodes.get(node, 2);
  }

  /** The derivative of an operation by one of its operands. */
  int partial(int node, int position) {
    int arity = operand(node, 1) == NONE ? 1 : operand(node, 2) == NONE ? 2 : 3;
    Expr formula =
        partials.computeIfAbsent(
            List.of(code(node), position),
            _ -> {
              Expr applied = operation(node).of(unknowns.subList(0, arity).toArray(Expr[]::new));
              return operation(node).partial((Apply) applied, position);
            });
    return new Template(formula, this, leaf -> () -> operand(node, unknowns.indexOf(leaf))).add();
  }
}
