package org.alea.distributions.library;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;

/**
 * Calls a plugin's kernel. The partials are asked for one by one after the value, so each thread
 * keeps its latest answer, in plain arrays that keep no plugin's class loader alive.
 */
final class KernelCalls {
  private static final int KEY = 0;
  private static final int ARGUMENTS = 1;
  private static final int PARTIALS = 2;
  private static final int VALUE = 3;

  private final ToDoubleBiFunction<double[], double[]> kernel;

  @SuppressWarnings("ThreadLocalUsage") // One per call site, and collected with its model.
  private final ThreadLocal<double[][]> latest = new ThreadLocal<>();

  /** Takes a function of the arguments that also writes its partials. */
  KernelCalls(ToDoubleBiFunction<double[], double[]> kernel) {
    this.kernel = kernel;
  }

  double value(double[] arguments) {
    return answer(arguments)[VALUE][0];
  }

  /** It is 0 outside the support, whatever the kernel wrote. */
  double partial(double[] arguments, int by) {
    double[][] answer = answer(arguments);
    return answer[VALUE][0] == Double.NEGATIVE_INFINITY ? 0 : answer[PARTIALS][by];
  }

  private double[][] answer(double[] arguments) {
    int count = arguments.length;
    double[][] answer = latest.get();
    if (answer == null) {
      answer = new double[][] {new double[count], new double[count], new double[count], {0}};
    } else if (Arrays.equals(answer[KEY], arguments)) {
      return answer;
    }
    // Should the kernel throw, no half-written answer stays behind.
    latest.set(null);
    System.arraycopy(arguments, 0, answer[KEY], 0, count);
    System.arraycopy(arguments, 0, answer[ARGUMENTS], 0, count);
    Arrays.fill(answer[PARTIALS], 0);
    answer[VALUE][0] = kernel.applyAsDouble(answer[ARGUMENTS], answer[PARTIALS]);
    latest.set(answer);
    return answer;
  }
}
