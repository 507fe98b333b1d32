package org.alea.distributions.library;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/** Runs a plugin's function of containers, on copies of its operands. */
final class ContainerKernel implements Kernel {
  /** What a plugin computes. The result is to be filled. */
  @FunctionalInterface
  interface Forward {
    void run(double[][] arguments, int[][] sizes, Machine machine, double[] result);
  }

  /** Its derivative, as {@link FunctionKernel#pullBack} has it. */
  @FunctionalInterface
  interface Reverse {
    void run(double[][] arguments, int[][] sizes, double[] adjoints, double[][] partials);
  }

  private final String name;
  private final Forward forward;
  private final Reverse reverse;
  private final double[][] arguments;
  private final double[][] partials;
  private final int[][] sizes;
  private double[] result = {};

  private ContainerKernel(String name, int[] ranks, Forward forward, Reverse reverse) {
    this.name = name;
    this.forward = forward;
    this.reverse = reverse;
    arguments = new double[ranks.length][0];
    partials = new double[ranks.length][0];
    sizes = new int[ranks.length][];
    Arrays.setAll(sizes, i -> new int[ranks[i]]);
  }

  /** Starts a call on some tensors, whose sizes are its numbers. */
  static KernelCall call(
      Code code, String name, List<Tensor> tensors, Forward forward, Reverse reverse) {
    int[] ranks = tensors.stream().mapToInt(Tensor::rank).toArray();
    return code.call(name, () -> new ContainerKernel(name, ranks, forward, reverse))
        .numbers(tensors.stream().flatMap(it -> it.dims().stream()).toArray(Expr[]::new))
        .inputs(tensors.toArray(Tensor[]::new))
        .rejecting();
  }

  /** The sizes that a plugin gives its result: at once if those of the tensors are known. */
  static Expr[] sizes(
      Code code, String name, List<Tensor> tensors, int rank, Function<int[][], int[]> rule) {
    Function<int[][], int[]> checked =
        given -> {
          int[] found = guarded(name, () -> rule.apply(given));
          if (found.length != rank || Arrays.stream(found).anyMatch(size -> size < 0)) {
            throw Failure.error(name + " gave the sizes " + Arrays.toString(found));
          }
          return found;
        };
    if (rank == 0) {
      return new Expr[0];
    }
    if (tensors.stream().allMatch(it -> it.dims().stream().allMatch(Constant.class::isInstance))) {
      int[][] known =
          tensors.stream()
              .map(it -> it.dims().stream().mapToInt(size -> size.intOr(0)).toArray())
              .toArray(int[][]::new);
      return Arrays.stream(checked.apply(known)).mapToObj(Expr::of).toArray(Expr[]::new);
    }
    Forward measure = (_, given, _, out) -> Arrays.setAll(out, i -> checked.apply(given)[i]);
    Tensor found =
        call(code, name, tensors, measure, (_, _, _, _) -> {})
            .run(Type.INT.withArrayRank(1), Expr.of(rank));
    return IntStream.range(0, rank).mapToObj(i -> found.at(Expr.of(i))).toArray(Expr[]::new);
  }

  private static <T> T guarded(String name, Supplier<T> plugin) {
    try {
      return plugin.get();
    } catch (IllegalArgumentException e) {
      throw Failure.rejection(name + ": " + e.getMessage());
    }
  }

  private void read(Operands operands) {
    for (int i = 0, next = 0; i < arguments.length; i++) {
      Operand input = operands.input(i);
      if (arguments[i].length != input.length()) {
        arguments[i] = new double[input.length()];
        partials[i] = new double[input.length()];
      }
      for (int k = 0; k < input.length(); k++) {
        arguments[i][k] = input.get(k);
      }
      for (int k = 0; k < sizes[i].length; k++) {
        sizes[i][k] = operands.integer(next++);
      }
    }
    int length = operands.output(0).length();
    result = result.length == length ? result : new double[length];
  }

  @Override
  public void forward(Operands operands) {
    read(operands);
    Arrays.fill(result, Double.NaN);
    try {
      forward.run(arguments, sizes, operands.machine(), result);
    } catch (IllegalArgumentException e) {
      throw Failure.rejection(name + ": " + e.getMessage());
    }
    Operand output = operands.output(0);
    for (int k = 0; k < result.length; k++) {
      if (output.isInteger()) {
        output.ints()[k] = (int) result[k];
      } else {
        output.values()[k] = result[k];
      }
    }
  }

  @Override
  public void reverse(Operands operands) {
    read(operands);
    System.arraycopy(operands.output(0).adjoints(), 0, result, 0, result.length);
    for (double[] each : partials) {
      Arrays.fill(each, 0);
    }
    reverse.run(arguments, sizes, result, partials);
    for (int i = 0; i < partials.length; i++) {
      for (int k = 0; k < partials[i].length; k++) {
        operands.input(i).addAdjoint(k, partials[i][k]);
      }
    }
  }
}
