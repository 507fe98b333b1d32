package org.alea.ad.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Operation;
import org.alea.ad.run.Machine;
import org.jspecify.annotations.Nullable;

/** The part of a graph that some nodes need, as instructions over one array. Shared by threads. */
public final class GraphTape {
  private static final Op[] OPS = Op.values();
  private static final int WIDTH = 5;

  /** Each instruction: its code, the place of its result, and the places of its operands. */
  private final int[] instructions;

  /** For an instruction that has no rule of its own here, the places of its partials. */
  private final int[] partials;

  private final @Nullable Operation[] operations;
  private final List<KernelUse> kernels = new ArrayList<>();
  private final List<int[]> kernelInputs = new ArrayList<>();
  private final double[] initial;
  private final int[] inputs;
  private final int[] inputPlaces;
  private final int[] rootPlaces;
  private final int[] leafPlaces;
  private double kernelOperations;

  /**
   * Takes out of a graph what some roots need.
   *
   * @param leaves nodes whose values the caller sets
   * @param differentiated whether the frames will run in reverse
   */
  public GraphTape(ScalarGraph graph, int[] roots, int[] leaves, boolean differentiated) {
    BitSet given = new BitSet();
    Arrays.stream(leaves).forEach(given::set);
    BitSet needed = (BitSet) given.clone();
    Arrays.stream(roots).forEach(needed::set);
    close(graph, needed, given);
    int[] slopes = new int[differentiated ? 3 * needed.length() : 0];
    for (int node : differentiated ? needed.stream().toArray() : new int[0]) {
      for (int i = 0; i < 3 && !given.get(node) && needsPartials(graph, node); i++) {
        int operand = graph.operand(node, i);
        boolean flat = operand == ScalarGraph.NONE || graph.isConstant(operand);
        slopes[3 * node + i] = flat ? graph.constant(0) : graph.partial(node, i);
        needed.set(slopes[3 * node + i]);
      }
    }
    close(graph, needed, given);
    int[] places = new int[graph.size()];
    initial = new double[assignPlaces(graph, needed, places)];
    needed.stream().forEach(node -> initial[places[node]] = graph.value(node));
    int[] steps = needed.stream().filter(node -> !given.get(node) && runs(graph, node)).toArray();
    instructions = new int[WIDTH * steps.length];
    partials = new int[3 * steps.length];
    operations = new Operation[steps.length];
    for (int step = 0; step < steps.length; step++) {
      write(graph, steps[step], step, places);
      for (int i = 0; i < 3 && 3 * steps[step] < slopes.length; i++) {
        partials[3 * step + i] = places[slopes[3 * steps[step] + i]];
      }
    }
    inputs = needed.stream().filter(node -> node < graph.inputs()).toArray();
    inputPlaces = Arrays.stream(inputs).map(node -> places[node]).toArray();
    rootPlaces = Arrays.stream(roots).map(node -> places[node]).toArray();
    leafPlaces = Arrays.stream(leaves).map(node -> places[node]).toArray();
  }

  private static void close(ScalarGraph graph, BitSet needed, BitSet given) {
    for (int node = needed.length() - 1; node >= 0; node = needed.previousSetBit(node - 1)) {
      for (int i = 0; i < 3 && !given.get(node); i++) {
        if (graph.operand(node, i) != ScalarGraph.NONE) {
          needed.set(graph.operand(node, i));
        }
      }
      if (graph.code(node) == ScalarGraph.KERNEL) {
        Arrays.stream(graph.kernel(node).nodes()).forEach(needed::set);
      }
    }
  }

  /** A kernel's outputs lie side by side, whether they are needed or not. */
  private static int assignPlaces(ScalarGraph graph, BitSet needed, int[] places) {
    int next = 1;
    for (int node = needed.nextSetBit(0); node >= 0; node = needed.nextSetBit(node + 1)) {
      if (graph.code(node) == ScalarGraph.OUTPUT) {
        places[node] = places[graph.operand(node, 0)] + graph.outputIndex(node);
      } else if (graph.code(node) == ScalarGraph.KERNEL) {
        places[node] = next;
        next += 1 + Arrays.stream(graph.kernel(node).lengths()).sum();
      } else if (graph.code(node) != ScalarGraph.LIST) {
        places[node] = next++;
      }
    }
    return next;
  }

  private static boolean runs(ScalarGraph graph, int node) {
    return graph.code(node) >= 0 || graph.code(node) == ScalarGraph.KERNEL;
  }

  private static boolean needsPartials(ScalarGraph graph, int node) {
    Op op = graph.op(node);
    return op == null
        ? graph.code(node) >= 0
        : graph.transmits(node, 1)
            && switch (op) {
              case ADD, SUBTRACT, MULTIPLY, SCALE, DIVIDE, NEGATE, SQUARE, EXP, SELECT -> false;
              default -> true;
            };
  }

  private void write(ScalarGraph graph, int node, int step, int[] places) {
    int at = WIDTH * step;
    instructions[at] = graph.code(node);
    instructions[at + 1] = places[node];
    if (graph.code(node) == ScalarGraph.KERNEL) {
      KernelUse use = graph.kernel(node);
      instructions[at + 2] = kernels.size();
      kernels.add(use);
      kernelInputs.add(Arrays.stream(use.nodes()).map(input -> places[input]).toArray());
      kernelOperations += 50 + Math.pow(use.nodes().length, 1.5) / 16 + use.nodes().length;
      return;
    }
    operations[step] = graph.operation(node);
    for (int i = 0; i < 3; i++) {
      int operand = graph.operand(node, i);
      instructions[at + 2 + i] = operand == ScalarGraph.NONE ? 0 : places[operand];
    }
  }

  /** Roughly how many scalar instructions a run is worth. */
  public double size() {
    return operations.length + kernelOperations;
  }

  /** Where the value and the adjoint of a root lie, by its place in the list of roots. */
  public int root(int index) {
    return rootPlaces[index];
  }

  /** The same for a leaf. */
  public int leaf(int index) {
    return leafPlaces[index];
  }

  /** One thread's values and adjoints. */
  public final class Frame {
    public final double[] values = initial.clone();
    public final double[] adjoints = new double[initial.length];
    private final double[] arguments = new double[3];
    private final Machine machine;
    private final KernelUse.Instance[] instances = new KernelUse.Instance[kernels.size()];

    /** Takes a machine that nothing else runs on between a forward pass and its reverse. */
    public Frame(Machine machine) {
      this.machine = machine;
      Arrays.setAll(instances, i -> kernels.get(i).new Instance(machine, true));
    }

    public void setInputs(double[] position) {
      for (int i = 0; i < inputs.length; i++) {
        values[inputPlaces[i]] = position[inputs[i]];
      }
    }

    public void addInputAdjoints(double[] gradient) {
      for (int i = 0; i < inputs.length; i++) {
        gradient[inputs[i]] += adjoints[inputPlaces[i]];
      }
    }

    /** Computes every value from the inputs and leaves, and clears the adjoints. */
    public void forward() {
      machine.stack().reset(0);
      Arrays.fill(adjoints, 0);
      double[] v = values;
      for (int at = 0; at < instructions.length; at += WIDTH) {
        int code = instructions[at];
        int result = instructions[at + 1];
        if (code == ScalarGraph.KERNEL) {
          int kernel = instructions[at + 2];
          instances[kernel].forward(v, kernelInputs.get(kernel));
          instances[kernel].copyOutputs(v, result);
        } else if (code < OPS.length && OPS[code] != Op.SELECT) {
          v[result] = OPS[code].evaluate(false, v[instructions[at + 2]], v[instructions[at + 3]]);
        } else {
          for (int i = 0; i < 3; i++) {
            arguments[i] = v[instructions[at + 2 + i]];
          }
          v[result] = Objects.requireNonNull(operations[at / WIDTH]).evaluate(false, arguments);
        }
      }
    }

    /** Pulls back the adjoints that the caller has set, once after each forward pass. */
    public void reverse() {
      for (int at = instructions.length - WIDTH; at >= 0; at -= WIDTH) {
        int result = instructions[at + 1];
        if (instructions[at] == ScalarGraph.KERNEL) {
          int kernel = instructions[at + 2];
          instances[kernel].reverse(adjoints, result, kernelInputs.get(kernel));
        } else if (adjoints[result] != 0) {
          pullBack(at, adjoints[result]);
        }
      }
    }

    private void pullBack(int at, double adjoint) {
      int a = instructions[at + 2];
      int b = instructions[at + 3];
      switch (instructions[at] < OPS.length ? OPS[instructions[at]] : Op.LOG) {
        case ADD -> add(a, adjoint, b, adjoint);
        case SUBTRACT -> add(a, adjoint, b, -adjoint);
        case MULTIPLY, SCALE -> add(a, adjoint * values[b], b, adjoint * values[a]);
        case DIVIDE -> {
          double share = adjoint / values[b];
          add(a, share, b, -share * values[instructions[at + 1]]);
        }
        case NEGATE -> adjoints[a] -= adjoint;
        case SQUARE -> adjoints[a] += 2 * adjoint * values[a];
        case EXP -> adjoints[a] += adjoint * values[instructions[at + 1]];
        case SELECT -> adjoints[values[a] != 0 ? b : instructions[at + 4]] += adjoint;
        case LESS, LESS_OR_EQUAL, EQUAL, AND, OR, TO_INT, DETACH -> {}
        default -> {
          for (int i = 0; i < 3; i++) {
            adjoints[instructions[at + 2 + i]] += adjoint * values[partials[at / WIDTH * 3 + i]];
          }
        }
      }
    }

    private void add(int first, double toFirst, int second, double toSecond) {
      adjoints[first] += toFirst;
      adjoints[second] += toSecond;
    }
  }
}
