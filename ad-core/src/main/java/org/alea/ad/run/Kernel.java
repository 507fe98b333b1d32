package org.alea.ad.run;

import org.alea.ad.ir.Stmt;

/**
 * An operation on whole containers, with its own adjoint.
 *
 * <p>Each thread has its own instance for each call site, so an instance may keep scratch memory,
 * and should, as a gradient must not allocate. In a loop {@link #forward} runs many times before
 * any {@link #reverse}, so whatever passes between the two, beyond the operands, goes on {@link
 * Machine#stack()}. A kernel fails by throwing a {@link Failure}.
 */
@FunctionalInterface
public interface Kernel {
  /** Makes the instances of a kernel. */
  @FunctionalInterface
  interface Factory extends Stmt.Callee {
    Kernel create();
  }

  /** A new instance of the kernel that a call runs. */
  static Kernel of(Stmt.Call call) {
    return ((Factory) call.kernel()).create();
  }

  /** Writes every element of each output. */
  void forward(Operands operands);

  /**
   * Adds to the adjoints of the active inputs, given the outputs' adjoints, which it may overwrite.
   * The numbers, inputs and outputs read as they did after {@link #forward}, though from other
   * arrays and offsets. It runs once for each forward call that {@link
   * Operands#isDifferentiated()}, unless the outputs are not finite and nothing reads them.
   */
  default void reverse(Operands operands) {
    throw new IllegalStateException("this kernel has no derivative");
  }

  /** False if {@link #reverse} reads no input or output values, which then need not be saved. */
  default boolean needsValues() {
    return true;
  }
}
