package org.alea.ad.run;

import java.util.ArrayDeque;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.jspecify.annotations.Nullable;

/**
 * Calls a procedure. A frame holds nothing between its forward and its reverse pass, so recursion
 * needs only as many as it is deep.
 */
public final class ProcedureKernel implements Kernel {
  /** The most calls that may be open at once. Stated in {@code docs/stan.md}. */
  private static final int DEEPEST = 50_000;

  private static final int LONGEST_COPIED = 8;

  private final Procedure procedure;

  /** Takes the adjoints of a lent input that needs none. It is never read. */
  private double[] discarded = {};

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
      run(frame, operands, 0);
    } catch (StackOverflowError e) {
      throw Failure.error("the recursion of " + procedure.name() + " is too deep, or never ends");
    } finally {
      machine.openCalls--;
      idle(operands).addLast(frame);
    }
  }

  /** Passes the inputs from {@code first} on, runs the frame, and copies its outputs. */
  private void run(Frame frame, Operands operands, int first) {
    for (int i = first; i < operands.inputCount(); i++) {
      Operand from = operands.input(i);
      Memory to = frame.input(i);
      if (isLent(i, from, from.offset())) {
        double[] values = to.values();
        int[] ints = to.ints();
        to.point(from.values(), to.adjoints(), from.ints(), from.length());
        try {
          run(frame, operands, i + 1);
        } finally {
          to.point(values, to.adjoints(), ints, 0);
        }
        return;
      }
      to.allocate(from.length());
      if (from.isInteger()) {
        copy(from.ints(), from.offset(), to.ints(), from.length());
      } else {
        copy(from.values(), from.offset(), to.values(), from.length());
      }
    }
    frame.forward();
    for (int i = 0; i < operands.outputCount(); i++) {
      Memory from = frame.output(i);
      Operand to = operands.output(i);
      to.allocate(from.length());
      if (from.isInteger()) {
        copy(from.ints(), 0, to.ints(), from.length());
      } else {
        copy(from.values(), 0, to.values(), from.length());
      }
    }
  }

  /** Frames are taken last in and first out, so this gets the one that ran forward, at its size. */
  @Override
  public void reverse(Operands operands) {
    Frame frame = take(operands);
    for (int i = 0; i < operands.outputCount(); i++) {
      Operand output = operands.output(i);
      if (output.isActive()) {
        copy(output.adjoints(), 0, frame.output(i).adjoints(), output.length());
      }
    }
    pullBack(frame, operands, 0);
    idle(operands).addLast(frame);
  }

  /** Runs the frame in reverse, and hands back the adjoints of the inputs from {@code first} on. */
  private void pullBack(Frame frame, Operands operands, int first) {
    if (first == operands.inputCount()) {
      frame.reverse();
      return;
    }
    Operand input = operands.input(first);
    Memory own = frame.input(first);
    double[] adjoints = own.adjoints();
    if (input.isInteger()) {
      pullBack(frame, operands, first + 1);
    } else if (isLent(first, input, input.adjointOffset())) {
      if (!input.isActive() && discarded.length < input.length()) {
        discarded = new double[input.length()];
      }
      own.point(own.values(), input.isActive() ? input.adjoints() : discarded, own.ints(), 0);
      try {
        pullBack(frame, operands, first + 1);
      } finally {
        own.point(own.values(), adjoints, own.ints(), 0);
      }
    } else {
      pullBack(frame, operands, first + 1);
      for (int k = 0; k < input.length(); k++) {
        input.addAdjoint(k, adjoints[k]);
        adjoints[k] = 0;
      }
    }
  }

  /** A long container is not copied, or a recursion over its elements would be quadratic. */
  private boolean isLent(int position, Operand input, int offset) {
    return input.length() > LONGEST_COPIED
        && offset == 0
        && procedure.inputs().get(position).length() == Buffer.DYNAMIC;
  }

  private static void copy(double[] from, int offset, double[] to, int length) {
    if (length == 1) {
      to[0] = from[offset];
    } else if (length > 1) {
      System.arraycopy(from, offset, to, 0, length);
    }
  }

  private static void copy(int[] from, int offset, int[] to, int length) {
    for (int i = 0; i < length; i++) {
      to[i] = from[offset + i];
    }
  }

  @Override
  public boolean needsValues() {
    return false;
  }
}
