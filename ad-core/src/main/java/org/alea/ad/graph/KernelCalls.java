package org.alea.ad.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.alea.ad.define.matrix.Factorizations;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.run.Machine;

/**
 * Adds kernels' calls to a graph. Products and solutions are written out, since they are linear.
 */
final class KernelCalls {
  private static final double LARGEST_PRODUCT = 2e6;

  /** A product of larger square matrices is hardly one of latent parameters. */
  private static final int LARGEST_SIDE = 24;

  private final ScalarGraph graph;
  private final Machine machine;

  /** A part of a constant buffer, or else nodes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Input(Buffer buffer, int offset, int length, int[] nodes) {
    int node(int k, ScalarGraph graph) {
      return buffer.isConstant() ? constant(graph, buffer, offset + k) : nodes[offset + k];
    }
  }

  KernelCalls(ScalarGraph graph, Machine machine) {
    this.graph = graph;
    this.machine = machine;
  }

  static int constant(ScalarGraph graph, Buffer data, int position) {
    return graph.constant(
        position < 0 || position >= data.length()
            ? Double.NaN
            : data.isInteger() ? data.ints()[position] : data.reals()[position]);
  }

  /** The nodes of each output. */
  int[][] add(Stmt.Call call, double[] numbers, List<Input> inputs, int[] lengths) {
    if (call.name().equals(Products.KERNEL) && isWrittenOut(numbers[0], numbers[1], numbers[2])) {
      return new int[][] {
        product(inputs.get(0), inputs.get(1), (int) numbers[0], (int) numbers[1], (int) numbers[2])
      };
    }
    boolean solves = call.name().equals(Factorizations.SOLVE_KERNEL);
    if (solves && isWrittenOut(numbers[0], numbers[0], numbers[1])) {
      int n = (int) numbers[0];
      int[] identity = new int[n * n];
      Arrays.setAll(identity, k -> graph.constant(k % (n + 1) == 0 ? 1 : 0));
      Buffer real = new Buffer("", false, n * n);
      List<Input> sides = List.of(inputs.get(0), new Input(real, 0, n * n, identity));
      int[] inverse = lower(opaque(call, new double[] {n, n}, sides, new int[] {n * n})[0], n);
      return new int[][] {
        product(new Input(real, 0, n * n, inverse), inputs.get(1), n, n, (int) numbers[1])
      };
    }
    int[][] outputs = opaque(call, numbers, inputs, lengths);
    if (call.name().equals(Factorizations.CHOLESKY_KERNEL)) {
      lower(outputs[0], (int) Math.sqrt(outputs[0].length));
    }
    return outputs;
  }

  private static boolean isWrittenOut(double rows, double inner, double columns) {
    return rows * inner * columns <= LARGEST_PRODUCT
        && Math.min(rows, Math.min(inner, columns)) <= LARGEST_SIDE;
  }

  /** Makes constants of the zeros above a square matrix's diagonal. */
  private int[] lower(int[] matrix, int n) {
    Arrays.setAll(
        matrix, k -> k % n > k / n && graph.value(matrix[k]) == 0 ? graph.constant(0) : matrix[k]);
    return matrix;
  }

  private int[] product(Input a, Input b, int rows, int inner, int columns) {
    int[] result = new int[rows * columns];
    for (int at = 0; at < result.length; at++) {
      int sum = graph.constant(0);
      for (int k = 0; k < inner; k++) {
        int left = a.node(at / columns * inner + k, graph);
        sum = graph.plus(sum, graph.times(left, b.node(k * columns + at % columns, graph)));
      }
      result[at] = sum;
    }
    return result;
  }

  private int[][] opaque(Stmt.Call call, double[] numbers, List<Input> inputs, int[] lengths) {
    List<Slice> slices = new ArrayList<>();
    IntStream.Builder elements = IntStream.builder();
    for (Input input : inputs) {
      boolean data = input.buffer.isConstant();
      Buffer buffer = data ? input.buffer : new Buffer("", input.buffer.isInteger(), input.length);
      slices.add(new Slice(buffer, Expr.of(data ? input.offset : 0), Expr.of(input.length)));
      for (int k = 0; !data && k < input.length; k++) {
        elements.add(input.node(k, graph));
      }
    }
    int[] nodes = elements.build().toArray();
    KernelUse use = new KernelUse(Stmts.withInputs(call, slices), numbers, nodes, lengths);
    KernelUse.Instance instance = use.new Instance(machine, false);
    instance.forward(
        Arrays.stream(nodes).mapToDouble(graph::value).toArray(),
        IntStream.range(0, nodes.length).toArray());
    Arrays.setAll(lengths, i -> instance.output(i).length());
    double[] values = new double[Arrays.stream(lengths).sum()];
    instance.copyOutputs(values, 0);
    int[] all =
        Arrays.stream(nodes).allMatch(graph::isConstant)
            ? Arrays.stream(values).mapToInt(graph::constant).toArray()
            : graph.call(use, values);
    int[][] outputs = new int[lengths.length][];
    for (int i = 0, from = 0; i < lengths.length; from += lengths[i++]) {
      outputs[i] = Arrays.copyOfRange(all, from, from + lengths[i]);
    }
    return outputs;
  }
}
