package org.alea.math.simd;

import java.util.List;

/** Plain arithmetic on columns as one loop, whose intermediate values stay in registers. */
public interface FusedLoop {
  /** For where there is no Vector API. */
  FusedLoop NEVER = (_, _, _) -> false;

  /** Each is the operation of that name in {@link Columns}. */
  enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MULTIPLY_ADD,
    SCALE,
    MIN,
    MAX,
    LESS,
    LESS_OR_EQUAL,
    EQUAL,
    SELECT,
    ABS,
    SQRT
  }

  /**
   * One operation.
   *
   * @param operands each the number of a column, or the complement of the number of a uniform
   * @param kept whether the result is wanted after the loop
   */
  record Step(Operation operation, int result, List<Integer> operands, boolean kept) {}

  /**
   * Runs on n rows. If it is not ready it does nothing and says so, and the caller takes the steps
   * one by one.
   */
  boolean run(double[][] columns, double[] uniforms, int n);
}
