package org.alea.functions.solvers;

import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.SolverException;
import org.jspecify.annotations.Nullable;

/**
 * What the solvers' kernels share. Each finds its output's derivatives along with the output, and
 * leaves them on the stack, so that the reverse pass is one product.
 */
abstract class SolverKernel implements Kernel {
  private final String name;
  private final Procedure procedure;
  private @Nullable CompiledField field;

  SolverKernel(String name, Procedure procedure) {
    this.name = name;
    this.procedure = procedure;
  }

  /** Writes the output and, in a differentiated call, pushes the derivatives. */
  abstract void solve(Operands operands, CompiledField field);

  /** Adds to the inputs' adjoints, given what {@link #solve} pushed. */
  abstract void pullBack(Operands operands, CompiledField field, double[] derivatives, int offset);

  @Override
  public final void forward(Operands operands) {
    Stack stack = operands.machine().stack();
    int bottom = stack.mark();
    try {
      solve(operands, field(operands));
    } catch (SolverException e) {
      throw Failure.rejection(name + ": " + e.getMessage());
    }
    if (operands.isDifferentiated()) {
      stack.push(stack.mark() - bottom);
    }
  }

  @Override
  public final void reverse(Operands operands) {
    Stack stack = operands.machine().stack();
    int offset = stack.release((int) stack.pop());
    pullBack(operands, field(operands), stack.values(), offset);
  }

  @Override
  public final boolean needsValues() {
    return false;
  }

  private CompiledField field(Operands operands) {
    if (field == null) {
      field = new CompiledField(procedure, operands);
    }
    return field;
  }

  /** Rejects the point unless the condition holds of a value. */
  final void require(boolean condition, String what, double value, String expected) {
    if (!condition) {
      throw Failure.rejection(name + ": " + what + " is " + value + ", but must be " + expected);
    }
  }

  final void requireFinite(String what, Operand operand) {
    for (int i = 0; i < operand.length(); i++) {
      require(Double.isFinite(operand.get(i)), what, operand.get(i), "finite");
    }
  }

  final double positive(String what, double value) {
    require(value > 0 && Double.isFinite(value), what, value, "positive and finite");
    return value;
  }
}
