package org.alea.api;

import java.util.Arrays;
import java.util.List;

/**
 * A function that Stan programs call by {@link #name()}. Its methods are pure, and are called from
 * many threads. Each argument comes as an array of its numbers, with an array of its sizes. One
 * that throws {@link IllegalArgumentException} rejects the point, with that message.
 */
public interface FunctionKernel extends Plugin {
  @Override
  default String kind() {
    return "function";
  }

  /** The kernel that a run uses, as for {@link DistributionKernel#configured}. */
  default FunctionKernel configured(Options options) {
    return this;
  }

  /** The type of each argument. */
  List<Shape> arguments();

  /** The type of the result. */
  Shape result();

  /** The result's sizes: by default those of the first argument that has as many. */
  default int[] resultSizes(int[][] sizes) {
    return Arrays.stream(sizes)
        .filter(each -> each.length == result().rank())
        .findFirst()
        .orElse(new int[0]);
  }

  /** Writes every number of the result, and changes no argument. */
  void evaluate(double[][] arguments, int[][] sizes, double[] result);

  /**
   * Writes the derivative of the sum of the result's numbers, each times its adjoint.
   *
   * @param partials zeros, shaped as the arguments are; it receives the derivative by each real
   */
  void pullBack(double[][] arguments, int[][] sizes, double[] adjoints, double[][] partials);
}
