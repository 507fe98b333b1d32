package org.alea.ad.run;

import java.util.ArrayDeque;
import org.alea.ad.ir.Procedure;
import org.jspecify.annotations.Nullable;

/**
 * Calls a procedure by value. A frame holds nothing between its forward and its reverse pass, so
 * recursion needs only as many as it is deep.
 */
public final class ProcedureKernel implements Kernel {
  /** The most calls that may be open at once. Stated in {@code docs/stan.md}. */
  private static final int DEEPEST = 50_000;

  private final Procedure procedure;
  private @Nullable ArrayDeque<Frame> idle;

  public ProcedureKernel(Procedure procedure) {
    this.procedure = procedure;
  }

  private ArrayDeque<Frame> idle(Operands operands) {
    if (idle == null) {
      idle = operands.machine().idleFrames(procedure, operands.isDifferentiated());
    }
    return idle;
  }

  private Frame take(Operands operands) {
    Frame frame = idle(operands).pollLast();
    return frame != null ? frame : operands.machine().open(procedure, operands.isDifferentiated());
  }

  @Override
  public void forward(Operands operands) {
    Frame frame = take(operands);
    Machine machine = operands.machine();
    try {
      if (++machine.openCalls > DEEPEST) {
        throw Failure.error(
            "the recursion of %s never ends, or is deeper than the limit of %s calls"
                .formatted(procedure.name(), DEEPEST));
      }
      for (int i = 0; i < operands.inputCount(); i++) {
        Operand from = operands.input(i);
        Memory to = frame.input(i);
        to.allocate(from.length());
        if (from.isInteger()) {
          System.arraycopy(from.ints(), from.offset(), to.ints(), 0, from.length());
        } else {
          System.arraycopy(from.values(), from.offset(), to.values(), 0, from.length());
        }
      }
      frame.forward();
      for (int i = 0; i < operands.outputCount(); i++) {
        Memory from = frame.output(i);
        Operand to = operands.output(i);
        to.allocate(from.length());
        if (from.isInteger()) {
          System.arraycopy(from.ints(), 0, to.ints(), 0, from.length());
        } else {
          System.arraycopy(from.values(), 0, to.values(), 0, from.length());
        }
      }
    } catch (StackOverflowError e) {
      throw Failure.error("the recursion of " + procedure.name() + " is too deep, or never ends");
    } finally {
      machine.openCalls--;
      idle(operands).addLast(frame);
    }
  }

  /** Frames are taken last in and first out, so this gets the one that ran forward, at its size. */
  @Override
  public void reverse(Operands operands) {
    Frame frame = take(operands);
    for (int i = 0; i < operands.outputCount(); i++) {
      Operand output = operands.output(i);
      if (output.isActive()) {
        System.arraycopy(output.adjoints(), 0, frame.output(i).adjoints(), 0, output.length());
      }
    }
    frame.reverse();
    for (int i = 0; i < operands.inputCount(); i++) {
      Operand input = operands.input(i);
      double[] adjoints = frame.input(i).adjoints();
      for (int k = 0; !input.isInteger() && k < input.length(); k++) {
        input.addAdjoint(k, adjoints[k]);
        adjoints[k] = 0;
      }
    }
    idle(operands).addLast(frame);
  }

  @Override
  public boolean needsValues() {
    return false;
  }
}
